"""Decides which invariants a structure promises, from its sound states, its names and the models.

A wrong guess here is a false alarm, so each kind of invariant also knows the honest designs that
resemble it: a cursor is not a tail, and a count of words is not a count of nodes.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

from extractors.heap.snapshot import NULL
from heapgnn.faults import vocabulary as words
from heapgnn.faults.invariants import (
    Brood,
    First,
    Invariant,
    Inverse,
    Last,
    Rest,
    Siblings,
    Size,
    Top,
    Topology,
)
from heapgnn.faults.moments import Moment
from heapgnn.faults.rings import topology_of
from heapgnn.faults.sizes import counts_nodes, size_candidates
from heapgnn.report.records import Shape


@dataclass
class Tally:
    """How an invariant fared over a run.

    Attributes:
        good: The moments that brought fresh witnesses and no fresh damage.
        bad: The moments that brought fresh damage.
        telling: The moments that brought fresh witnesses, with damage or without.
        facts, faults: How many different witnesses, and pieces of damage, there were.
    """

    good: list[Moment]
    bad: list[Moment]
    telling: list[Moment]
    facts: int
    faults: int

    @property
    def share(self) -> float:
        return self.facts / max(self.facts + self.faults, 1)


def promises(moments: Sequence[Moment]) -> list[Invariant]:
    """What the structures of one context promise. Each moment is left with their outcomes."""
    return _Intent(moments).promises()


class _Intent:
    def __init__(self, moments: Sequence[Moment]) -> None:
        self._moments = moments
        self._plan, self._context = moments[0].plan, moments[0].context
        self._code = moments[0].step.code

    def promises(self) -> list[Invariant]:
        found: list[Invariant] = []
        for invariant in self._candidates(found):
            for moment in self._moments:
                moment.outcomes[invariant] = invariant.check(moment.instance)
            if self._is_promised(invariant, self._tally(invariant)):
                found.append(invariant)
            else:
                for moment in self._moments:
                    del moment.outcomes[invariant]
        return found

    def _candidates(self, accepted: list[Invariant]) -> Iterator[Invariant]:
        """Later ones depend on which of the earlier were accepted."""
        plan, kind = self._plan, self._context
        shapes = {chain: topology_of(chain, self._moments) for chain in plan.chains}
        yield from (Topology(shape, (chain,)) for chain, shape in shapes.items() if shape)
        yield from (Inverse(link, back) for link, back in plan.backs.items())
        if plan.branches:
            yield Topology(Shape.TREE, plan.branches)
        pairs = [each for each in accepted if isinstance(each, Inverse)]
        parents = {pair.back for pair in pairs if pair.link in plan.branches}
        yield from (Siblings(chain, parent) for chain in plan.chains for parent in parents)
        lasts = dict(plan.broods)
        for chain in plan.chains if parents else ():
            if shapes[chain] is Shape.LIST:
                back = next((pair.back for pair in pairs if pair.link == chain), None)
                yield from (Brood(link, lasts.get(link), chain, back) for link in plan.branches)
        levels = [name for name in plan.forward if plan.kin.links[name]]
        if len(levels) == 1 and "skip" in self._class_words():
            yield Topology(Shape.DAG, tuple(levels))
        unclosed = [
            pair
            for pair in pairs
            if shapes.get(pair.link, Shape.LIST) is Shape.LIST and not plan.kin.links.get(pair.back)
        ]
        open_ended = dict.fromkeys(pair.back for pair in unclosed)
        if kind == NULL:
            yield from (Rest(*pair.fields) for pair in unclosed)
            yield from (Top(plan.forward, back) for back in open_ended)
            return
        anchor, pointers = plan.anchors[kind], plan.kin.pointers[kind]
        if not pointers[anchor]:
            yield from (First(anchor, back) for back in open_ended)
            has_dummy = not self._code.sites(anchor)
            for pointer in (n for n, many in pointers.items() if not many and n != anchor):
                yield from (Last(pointer, anchor, chain, has_dummy) for chain in plan.chains)
        yield from size_candidates(self._moments)

    def _tally(self, invariant: Invariant) -> Tally:
        facts: set[Hashable] = set()
        faults: set[Hashable] = set()
        good, bad, telling = [], [], []
        for moment in self._moments:
            damage, witnesses = moment.outcomes[invariant]
            known = len(facts), len(faults)
            facts.update(witnesses)
            faults.update(each.identity for each in damage)
            if len(faults) > known[1]:
                bad.append(moment)
            elif len(facts) > known[0]:
                good.append(moment)
            if len(facts) > known[0]:
                telling.append(moment)
        if isinstance(invariant, Inverse):  # any two links of a lone node may both lead to itself
            facts = {edge for edge in facts if isinstance(edge, tuple) and edge[0] != edge[1]}
        return Tally(good, bad, telling, len(facts), len(faults))

    def _is_promised(self, invariant: Invariant, tally: Tally) -> bool:
        match invariant:
            case Inverse():
                return self._keeps_inverse(invariant, tally)
            case Siblings() | Brood():
                return tally.facts >= 2 and tally.share >= 0.5
            case First():
                return self._keeps_first(invariant, tally)
            case Top():
                # Some lists keep their last node in the first one's back link.
                return any(self._held_before(moment, invariant) for moment in tally.bad)
            case Last():
                return self._keeps_last(invariant, tally)
            case Size():
                return counts_nodes(invariant, self._moments)
            case Topology(shape=Shape.TREE):
                return self._keeps_tree(invariant, tally)
            case Topology() | Rest():
                return True

    def _keeps_inverse(self, pair: Inverse, tally: Tally) -> bool:
        plan = self._plan
        if tally.telling and all(self._only_answers(moment, pair) for moment in tally.telling):
            return False
        if tally.bad and self._is_answered_otherwise(tally.bad[-1], pair):
            return False
        if words.is_parent(pair.back) and words.is_next(pair.link) and tally.share < 0.7:
            return False  # a union-find that also keeps each set's members in a ring
        if plan.is_named_pair(*pair.fields) or plan.is_hinted_pair(*pair.fields):
            return self._is_used(pair.back) or (tally.facts > 0 and tally.share >= 0.5)
        if self._code.splices(*pair.fields) and not all(map(words.is_child, pair.fields)):
            return tally.share >= 0.3
        # A search's predecessor or a failure link answers many links by chance, but is set apart.
        together = sum(
            all(words.stem(name) in moment.step.stored for name in pair.fields)
            or "" in moment.step.stored
            for moment in tally.good
        )
        unanswered = Counter(
            (edge[1], edge[0]) not in moment.instance.nodes.edges(pair.link)
            for moment in tally.good[-5:]
            for edge in moment.instance.edges(pair.back)
        )
        is_exact = unanswered[True] * 4 <= unanswered[False]
        if words.is_parent(pair.back) and plan.kin.links[pair.link] and tally.share >= 0.6:
            return together >= 1 and tally.facts >= 2 and is_exact
        return together >= 2 and tally.facts >= 3 and tally.share >= 0.4 and is_exact

    def _is_answered_otherwise(self, moment: Moment, pair: Inverse) -> bool:
        """Whether another field points back instead, as `mother` does beside `father`."""
        nodes = moment.instance.nodes
        declared = self._code.is_declared
        others = [
            name
            for name in self._plan.kin.links
            if name not in self._plan.fields and declared(name) >= declared(pair.back)
        ]
        unanswered = {(each.subject, each.expected) for each in moment.outcomes[pair].damage}
        return any(unanswered <= nodes.edges(name) for name in others)

    def _only_answers(self, moment: Moment, pair: Inverse) -> bool:
        """Whether the call set back links over links already there, as a search does."""
        step = moment.step
        return words.stem(pair.back) in step.stored and not (
            step.stored_to([pair.link]) or step.new & moment.instance.inside
        )

    def _is_used(self, field: str) -> bool:
        """A field that nothing uses is no fault, nor is one that only another holder uses."""
        code, plan = self._code, self._plan
        if plan.kin.is_cells:
            return bool(code.sites(field))
        if self._context != NULL and code.users(field, self._context):
            return True
        others = (kind for kind in plan.kin.pointers if kind != self._context)
        if any(code.users(field, kind) for kind in others):
            return False
        if words.stem(field) in plan.kin.namesakes:
            return any(code.users(field, kind) for kind in plan.kin.types)
        kinds = plan.kin.types | ({self._context} - {NULL})
        return code.is_used_freely(field, kinds)

    def _keeps_first(self, first: First, tally: Tally) -> bool:
        # Some lists keep their last node in the first one's back link.
        wrapping = sum(
            moment.outcomes[first].damage[0].found == moment.instance.members[-1]
            for moment in tally.bad
        )
        long_and_sound = sum(
            len(m.instance.members) > 1 and not m.outcomes[first].damage for m in self._moments
        )
        long_and_sound += sum(self._held_before(moment, first) for moment in tally.bad)
        if wrapping > long_and_sound or not (tally.good or long_and_sound):
            return False
        # A stack may grow at the far end of its links, and be walked by the back links.
        is_alone = sum(not many for many in self._plan.kin.pointers[self._context].values()) == 1
        if is_alone and not long_and_sound and self._grows_backwards(first, tally):
            return False
        if self._plan.says(first.pointer, words.HEAD):
            return not any(
                self._only_moves(moment, first.pointer, strictly=True) for moment in tally.bad
            )
        return max(len(tally.good), long_and_sound) >= 2 and not any(
            self._only_moves(moment, first.pointer)
            for moment in tally.bad
            if not words.mentions(moment.step.name, words.REMOVAL)
        )

    def _held_before(self, moment: Moment, invariant: Invariant) -> bool:
        """A test may wire a structure by hand, so that no earlier call shows it sound."""
        if moment.earlier is None or len(moment.earlier.members) < 2:
            return False
        damage, witnesses = invariant.check(moment.earlier)
        return bool(witnesses) and not damage

    def _grows_backwards(self, first: First, tally: Tally) -> bool:
        return any(
            damage.subject in moment.step.new
            and any(
                (damage.found, damage.subject) in moment.instance.nodes.edges(link)
                for link in self._plan.chains
            )
            for moment in tally.bad
            for damage in moment.outcomes[first].damage
        )

    def _keeps_last(self, last: Last, tally: Tally) -> bool:
        pointer = last.pointer
        functions = self._code.functions
        by_others = (
            s
            for s in self._code.sites(pointer)
            if s.through != "self" or not functions[s.function].owner
        )
        if not (self._code.users(pointer, self._context) or any(by_others)):
            return False
        if "builder" in self._class_words():  # its tail is spent once it has built
            return False
        # The other half of a two-stack queue leads on to nodes of its own.
        elsewhere = sum(
            (found := moment.outcomes[last].damage[0].found) not in moment.instance.inside
            and moment.instance.nodes.step(last.link).get(found, NULL) != NULL
            and words.stem(pointer) in moment.step.stored
            and not moment.step.stored_to([last.head]) & {moment.instance.holder}
            for moment in tally.bad
        )
        if elsewhere > len(tally.good):
            return False
        if any(self._steps_on(moment, last) for moment in tally.bad):
            return False
        if self._plan.says(pointer, words.TAIL) or self._plan.says(last.head, words.TAIL):
            return len(self._plan.chains) == 1 or len(tally.good) > len(tally.bad)
        is_named = self._plan.says(pointer, words.LOOSE_TAIL)
        moved = (
            m for m in (tally.bad if is_named else self._moments) if len(m.instance.members) > 1
        )
        if any(self._only_moves(moment, pointer) for moment in moved):
            return False
        grows_there = words.stem(pointer) in {
            words.stem(s.through) for s in self._code.sites(last.link)
        }
        # A cursor or a finger is put on other nodes, and a tail is only ever left behind.
        is_put_aside = any(
            words.stem(pointer) in moment.step.stored
            and moment.outcomes[last].damage[0].found != NULL
            for moment in tally.bad
        )
        if is_named:
            return grows_there or not is_put_aside or len(tally.good) >= max(2, 2 * len(tally.bad))
        return grows_there and len(tally.good) >= 2 and not is_put_aside

    def _steps_on(self, moment: Moment, last: Last) -> bool:
        """Whether the pointer advanced over a link already there, as in a ring of fixed slots."""
        if moment.earlier is None or not self._only_moves(moment, last.pointer):
            return False
        holder, then = moment.instance.holder, moment.earlier.nodes
        onward = then.step(last.link).get(then.pointer(holder, last.pointer), NULL)
        return onward != NULL and onward == moment.instance.nodes.pointer(holder, last.pointer)

    def _only_moves(self, moment: Moment, pointer: str, strictly: bool = False) -> bool:
        """Whether the call moved the pointer and no link, as a cursor is moved.

        A `pop` that only moves the head looks the same, so `strictly` asks that it can move back.
        """
        if words.stem(pointer) not in moment.step.stored or moment.earlier is None:
            return False
        if moment.step.stored_to(self._plan.fields):
            return False
        if not strictly:
            return True
        return any(
            later.earlier is not None
            and words.stem(pointer) in later.step.stored
            and not later.step.stored_to(self._plan.fields)
            and len(later.instance.members) > len(later.earlier.members)
            for later in self._moments
        )

    def _keeps_tree(self, tree: Topology, tally: Tally) -> bool:
        kin, own = self._plan.kin, self._class_words()
        if any("thread" in name.lower() for name in (*kin.having, *own)):
            return False
        is_plain = all(not kin.links[link] and words.is_child(link) for link in tree.links)
        if (is_plain and len(tree.links) == 2) or not own.isdisjoint({"tree", "trie"}):
            return True
        has_parents = any(link in self._moments[0].pairs for link in tree.links)
        is_named = all(map(words.is_child, tree.links)) and not tally.good
        return is_named or len(tally.good) >= (1 if has_parents else 2)

    def _class_words(self) -> set[str]:
        types = self._code.recording.types
        holder = () if self._context == NULL else words.words(types[self._context].name)
        return {*self._plan.nouns, *holder}
