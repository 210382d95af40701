"""Reads the roles of a kin's fields: which lead forward, which lead back, and from where."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import permutations

from extractors.heap.snapshot import NULL
from heapgnn.faults import vocabulary as words
from heapgnn.faults.branches import MOST_LINKS, twins, without_repeats
from heapgnn.faults.code import Code
from heapgnn.faults.heap import Heap
from heapgnn.faults.kinds import Kin
from heapgnn.faults.nodes import Edge, Instance, Nodes
from heapgnn.heap_shapes.formula import Atom
from heapgnn.report.records import Shape

_MOST_HOLDERS = 50


@dataclass(eq=False)
class Plan:
    """What a kin's structures look like. Which of it they promise is decided later.

    Attributes:
        backs: The back link of each forward link that may have one.
        chains: The links that may form lists or rings.
        branches: The links that may form a tree together.
        anchors: By class of holder, the pointer from which its structure starts.
        hints: What the models take the structure to be.
        nouns: The words of the nodes' class names, as in `first_track`.
        broods: The links to a node's first and last child, where both are kept.
    """

    kin: Kin
    twins: tuple[str, str] | None = None
    backs: dict[str, str] = field(default_factory=dict)
    chains: list[str] = field(default_factory=list)
    branches: tuple[str, ...] = ()
    forward: tuple[str, ...] = ()
    anchors: dict[int, str] = field(default_factory=dict)
    hints: Sequence[Atom] = ()
    nouns: frozenset[str] = frozenset()
    broods: list[tuple[str, str]] = field(default_factory=list)

    @property
    def fields(self) -> list[str]:
        return [*self.forward, *self.backs.values()]

    def nodes(self, heap: Heap) -> Nodes:
        return Nodes(heap, self.kin, self.twins)

    def held(self, nodes: Nodes) -> list[Instance]:
        heap = nodes.heap
        holders = [address for address in heap.rows if heap.kind[address] in self.anchors]
        return [self.instance(nodes, holder) for holder in holders[:_MOST_HOLDERS]]

    def instance(self, nodes: Nodes, holder: int) -> Instance:
        kind = nodes.heap.kind[holder]
        anchor = self.anchors[kind]
        if self.kin.pointers[kind][anchor]:
            firsts = nodes.within(nodes.heap.rows[holder].get(anchor, NULL))
        else:
            firsts = [first] if (first := nodes.pointer(holder, anchor)) != NULL else []
        members, whole = nodes.reach(firsts or (), self.forward)
        whole &= firsts is not None
        return Instance(nodes, holder, firsts or [], members, whole, self.forward)

    def widened(self, instance: Instance) -> Instance:
        """With the neighbourhood of the call's stores, where the holder's end did not reach it."""
        nodes = instance.nodes
        if instance.whole or not self.backs:
            return instance
        entered = {end for name in self.forward for _, end in nodes.edges(name)}
        far = [
            node
            for node in self.loose(nodes, set(), []).members
            if node not in instance.inside and not self._is_bypassed(nodes, node, entered)
        ]
        return Instance(nodes, instance.holder, instance.firsts, instance.members + far, False)

    def loose(self, nodes: Nodes, relinked: set[int], starts: list[int]) -> Instance:
        """All the nodes, less those that were unlinked and merely still point at the rest.

        Args:
            relinked: The nodes whose forward links have just been stored.
            starts: What the caller is left holding.
        """
        if self.branches and not self.backs and not self.chains:
            starts = [node for node in starts if node in nodes.all]
            return Instance(nodes, NULL, starts, *nodes.reach(starts, self.forward))
        leaving: dict[int, list[int]] = {}
        arrivals = dict.fromkeys(nodes.all, 0)
        for name in set(self.fields):
            for source, end in nodes.edges(name):
                leaving.setdefault(source, []).append(end)
                arrivals[end] += source != end

        def has_left(node: int) -> bool:
            if node not in relinked or node not in leaving:
                return True
            return node not in starts and self._is_bypassed(nodes, node, nodes.all)

        left = [node for node in nodes.all if not arrivals[node] and has_left(node)]
        for node in left:
            for end in leaving.get(node, ()):
                arrivals[end] -= end != node
                if not arrivals[end] and end != node and has_left(end):
                    left.append(end)
        staying = nodes.all.difference(left)
        members = [node for node in nodes.heap.kind if node in staying]
        return Instance(nodes, NULL, [], members, nodes.heap.whole)

    def _is_bypassed(self, nodes: Nodes, node: int, rivals: set[int]) -> bool:
        """Whether all that the node leads to is soundly linked to one of the rivals instead."""
        return all(
            any(
                other in rivals and other != node and end in nodes.link(name).get(other, ())
                for other in nodes.link(back).get(end, ())
                for name in self.forward
            )
            for link, back in self.backs.items()
            for end in nodes.link(link).get(node, ())
        )

    def says(self, name: str, meanings: frozenset[str]) -> bool:
        return words.says(name, meanings, also=self.nouns - meanings)

    def hinted(self, *shapes: Shape) -> list[Atom]:
        return [hint for hint in self.hints if hint.shape in shapes]

    def is_hinted_pair(self, link: str, back: str) -> bool:
        pair = words.stem(link), words.stem(back)
        return any(
            pair[0] in map(words.stem, hint.links) and pair[1] in map(words.stem, hint.back_links)
            for hint in self.hints
        )

    def is_named_pair(self, link: str, back: str) -> bool:
        if self.kin.links.get(back):
            return False
        if words.is_parent(back):
            return words.is_child(link) or words.mentions(link, words.CHILDREN)
        return not self.kin.links.get(link) and words.are_neighbours(link, back)


def draw_up(
    kin: Kin, heaps: Sequence[Heap], code: Code, keepers: set[int], hints: Sequence[Atom]
) -> Plan:
    """Read a plan from the heaps of a run.

    Args:
        heaps: A sample of the run's.
        keepers: The classes of holder whose methods were seen to link nodes.
    """
    nouns = (word for kind in kin.types for word in words.words(code.recording.types[kind].name))
    plan = Plan(kin, hints=hints, nouns=frozenset(nouns))
    plan.twins = twins(kin, heaps)
    views = [plan.nodes(heap) for heap in heaps]
    _pair_links(plan, views, code)
    _choose_spine(plan, views)
    cells = {cell.kind for cell in code.cells.values()}  # a plain list is no holder
    for kind in (kind for kind in keepers if kind not in cells):
        anchor = _anchor(plan, kind, views, code)
        # An index of the nodes may keep those that were unlinked.
        if not (kin.pointers[kind][anchor] and plan.backs):
            plan.anchors[kind] = anchor
    return plan


def _pair_links(plan: Plan, views: list[Nodes], code: Code) -> None:
    """Give each link the field that most often answers it, or that is named or predicted to."""
    kin = plan.kin
    links = list(kin.links)[:MOST_LINKS]
    edges: dict[str, set[Edge]] = {name: set() for name in links}
    answered: dict[tuple[str, str], set[Edge]] = {pair: set() for pair in permutations(links, 2)}
    fans_in: set[str] = set()
    for nodes in views:
        for name in links:
            found = nodes.edges(name)
            edges[name].update(edge for edge in found if edge[0] != edge[1])
            if len({end for _, end in found}) < len(found) - 1:
                fans_in.add(name)
        for (link, back), found in answered.items():
            answers = nodes.edges(back)
            found.update((a, b) for a, b in nodes.edges(link) if a != b and (b, a) in answers)

    def share(link: str, back: str) -> float:
        return len(answered.get((link, back), ())) / max(len(edges[link]), 1)

    def points_back(link: str, back: str) -> bool:
        """Of two links that answer each other, whether the second is the back link."""
        ranks = [
            (
                words.is_parent(name) or words.mentions(name, words.PREVIOUS | {"parents"}),
                not (words.mentions(name, words.NEXT) or words.is_child(name)),
                any(plan.is_hinted_pair(other, name) for other in links),
                not kin.links[name],
                name in fans_in,
                sum(share(other, name) > 0.5 for other in links),
                -_leads_from_outside(name, views),
                -len(edges[name]),
                links.index(name),
            )
            for name in (link, back)
        ]
        return ranks[1] > ranks[0]

    unset = [*kin.blanks, *_never_stored(kin, code)]
    for link in links:
        choices = [(share(link, b), b) for b in links if share(link, b) >= 0.3]
        named = [
            back
            for back in (*links, *unset)
            if back != link and (plan.is_named_pair(link, back) or plan.is_hinted_pair(link, back))
        ]
        # A misspelt store makes a field of its own, which answers in place of the real one.
        if any(map(code.is_declared, named)):
            named.sort(key=code.is_declared, reverse=True)
            choices = [choice for choice in choices if code.is_declared(choice[1])]
        best = max(choices, default=None)
        # A ring over `left` and `right` shows itself again and again, and a faulty tree does not.
        if best and words.is_child(link) and words.is_child(best[1]):
            best = best if len(answered[link, best[1]]) >= 5 and best[0] >= 0.7 else None
        if named and (best is None or best[0] <= max(share(link, named[0]), 0.7)):
            plan.backs[link] = named[0]
        elif best is not None and points_back(link, best[1]):
            plan.backs[link] = best[1]
    for back in set(plan.backs.values()):
        plan.backs.pop(back, None)


def _never_stored(kin: Kin, code: Code) -> list[str]:
    """What the class body declares, as in `prev = None`, and no node has."""
    recording = code.recording
    held = {words.stem(name) for name in kin.having}
    infos = (recording.types[kind] for kind in kin.types)
    methods = {function.name for function in recording.functions}
    return [
        name
        for info in infos
        for name in recording.mentions.get(info.path or "", {}).get(info.name, ())
        if words.stem(name) not in held and f"{info.name}.{name}" not in methods
    ]


def _leads_from_outside(name: str, views: list[Nodes]) -> int:
    """How often the link leads on from a node that a holder or a variable points at."""
    count = 0
    for nodes in views:
        heap, link = nodes.heap, nodes.link(name)
        for address, row in heap.rows.items():
            if heap.kind[address] in nodes.kin.pointers:
                for pointer, value in row.items():
                    if link.get(value):  # type: ignore[arg-type]
                        count += 1 + words.says(pointer, words.HEAD)
    return count


def _choose_spine(plan: Plan, views: list[Nodes]) -> None:
    kin = plan.kin
    backs = set(plan.backs.values())
    ahead = [name for name in kin.links if name not in backs and not words.is_parent(name)]
    sharing = Counter(plan.backs.values())
    below = [
        link
        for link, back in plan.backs.items()
        if not kin.links.get(back)
        and (kin.links[link] or sharing[back] > 1 or words.is_parent(back))
    ]
    sides = [n for n in ahead if words.is_child(n) and (n not in plan.backs or n in below)]
    predicted = {
        words.stem(name)
        for hint in plan.hinted(Shape.BINARY_TREE, Shape.TREE)
        for name in hint.links
    }
    hinted = [name for name in ahead if words.stem(name) in predicted]
    plan.branches = tuple(without_repeats([*dict.fromkeys(below + sides or hinted)], views))
    plan.chains = [
        name
        for name in ahead
        if not kin.links[name]
        and name not in (*plan.branches, *below)
        and (name in plan.backs or words.mentions(name, words.NEXT) or len(kin.links) == 1)
    ]
    lasts = [name for name in plan.branches if words.mentions(name, words.TAIL | words.LOOSE_TAIL)]
    if len(lasts) == 1 and len(plan.branches) == 2:
        plan.branches = tuple(name for name in plan.branches if name not in lasts)
        plan.broods = [(plan.branches[0], lasts[0])]
    plan.forward = tuple(dict.fromkeys([*plan.branches, *plan.chains, *plan.backs]) or ahead)


def _anchor(plan: Plan, kind: int, views: list[Nodes], code: Code) -> str:
    """The pointer that is named as a start, else the one that reaches most."""
    pointers = plan.kin.pointers[kind]
    reached: Counter[str] = Counter()
    for nodes in views:
        heap = nodes.heap
        holder = next((address for address in heap.rows if heap.kind[address] == kind), None)
        for name, many in pointers.items() if holder is not None else ():
            assert holder is not None
            value = heap.rows[holder].get(name, NULL)
            starts = nodes.within(value) or () if many else nodes.all.intersection([value])
            reached[name] += len(nodes.reach(starts, plan.forward)[0])
    single = [name for name, many in pointers.items() if not many]
    named = [name for name in single if plan.says(name, words.HEAD)]
    if (
        not named
        and single
        and 2 * max(reached[name] for name in single) < max(reached.values(), default=0)
    ):
        single = []
    best = max(named or single or pointers, key=lambda name: reached[name])
    # A snake's head, like that of some queues, is the end that its links lead to.
    for other in single if len(plan.chains) == 1 and best in single else ():
        if any(
            words.stem(s.through) == words.stem(other) for s in code.sites(plan.chains[0], kind)
        ):
            continue
        backwards = _times_last(plan.chains[0], kind, other, best, views)
        if backwards >= 2 and backwards > 2 * _times_last(plan.chains[0], kind, best, other, views):
            return other
    return best


def _times_last(link: str, kind: int, start: str, end: str, views: list[Nodes]) -> int:
    """In how many states one pointer is at the far end of the chain from another."""
    count = 0
    for nodes in views:
        heap = nodes.heap
        holder = next((address for address in heap.rows if heap.kind[address] == kind), None)
        if holder is not None and (first := nodes.pointer(holder, start)) != NULL:
            chain, _ = nodes.reach([first], [link])
            is_ring = nodes.step(link).get(chain[-1]) == first
            count += len(chain) > 1 + is_ring and chain[-1] == nodes.pointer(holder, end)
    return count
