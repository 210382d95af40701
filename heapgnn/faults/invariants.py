"""What a structure may promise at rest. Each finds its counterexamples in one instance.

They work on neighbourhoods too, and say nothing of a node that was not read. Cycles, sharing and
open rings are only screened for here: the exact checker supplies those counterexamples.
"""

from collections.abc import Collection, Hashable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from extractors.heap.links import Family, Link, Pointers, Slot
from extractors.heap.snapshot import NULL
from heapgnn.faults.damage import Damage, Harm
from heapgnn.faults.nodes import Instance
from heapgnn.heap_shapes.checker import check
from heapgnn.heap_shapes.formula import Atom
from heapgnn.report.records import Shape


class Outcome(NamedTuple):
    """What checking one instance showed.

    Attributes:
        witnesses: The facts that bear the invariant out. One that is new is fresh evidence.
    """

    damage: list[Damage]
    witnesses: Collection[Hashable] = ()


NOTHING = Outcome([])


@dataclass(frozen=True)
class Inverse:
    """Whatever `link` leads to points back with `back`."""

    link: str
    back: str

    @property
    def fields(self) -> tuple[str, ...]:
        return self.link, self.back

    def check(self, instance: Instance) -> Outcome:
        nodes, edges = instance.nodes, instance.edges(self.link)
        answers = nodes.edges(self.back)
        unanswered = [edge for edge in edges if (edge[1], edge[0]) not in answers]
        if not unanswered:
            return Outcome([], edges)
        backs, having = nodes.link(self.back), nodes.kin.having.get(self.back)
        many = nodes.kin.links.get(self.back)
        damage = [
            Damage(Harm.BACK_LINK, end, self.back, NULL if many else found[0], source, self.link)
            for source, end in unanswered
            if end in backs and (not having or nodes.heap.kind[end] in having)
            for found in [backs[end] or (NULL,)]
        ]
        return Outcome(damage, edges.difference(unanswered))


@dataclass(frozen=True)
class Siblings:
    """The nodes that `link` joins have one `parent`."""

    link: str
    parent: str

    @property
    def fields(self) -> tuple[str, ...]:
        return self.link, self.parent

    def check(self, instance: Instance) -> Outcome:
        parents, nodes = instance.nodes.step(self.parent), instance.nodes
        damage, witnesses = [], []
        for source, end in instance.edges(self.link):
            if source == end or source not in parents or end not in parents:
                continue
            if parents[source] != parents[end]:
                found, wanted = parents[end], parents[source]
                damage.append(
                    Damage(Harm.SIBLING, end, self.parent, found, wanted, self.link, source)
                )
            elif parents[end] in nodes.all:
                witnesses.append((source, end))
        return Outcome(damage, witnesses)


@dataclass(frozen=True)
class First:
    """Nothing comes before the node that the holder's `pointer` leads to."""

    pointer: str
    back: str

    @property
    def fields(self) -> tuple[str, ...]:
        return self.pointer, self.back

    def check(self, instance: Instance) -> Outcome:
        first = instance.nodes.pointer(instance.holder, self.pointer)
        found = instance.nodes.step(self.back).get(first)
        if found is None:
            return NOTHING
        if found in (NULL, first):
            return Outcome([], [(instance.holder, first)])
        return Outcome([Damage(Harm.BEFORE_FIRST, first, self.back, found, NULL, self.pointer)])


@dataclass(frozen=True)
class Rest:
    """A function that removes the first node returns the rest, which no longer points back."""

    link: str
    back: str

    @property
    def fields(self) -> tuple[str, ...]:
        return (self.back,)

    def check(self, instance: Instance) -> Outcome:
        nodes, rest = instance.nodes, instance.remainder
        backs = nodes.step(self.back)
        old = backs.get(rest, NULL)
        if old in (NULL, rest) or backs.get(old) != NULL or rest not in nodes.link(self.link)[old]:
            return NOTHING
        return Outcome([Damage(Harm.BEFORE_FIRST, rest, self.back, old, NULL)])


@dataclass(frozen=True)
class Top:
    """With no holder to name the first node, it is the one that no link leads to."""

    links: tuple[str, ...]
    back: str

    @property
    def fields(self) -> tuple[str, ...]:
        return (self.back,)

    def check(self, instance: Instance) -> Outcome:
        nodes = instance.nodes
        if not instance.whole:
            return NOTHING
        backs = nodes.step(self.back)
        tops = instance.inside - {end for name in self.links for _, end in nodes.edges(name)}
        damage = [
            Damage(Harm.BEFORE_FIRST, top, self.back, found, NULL)
            for top in tops
            if (found := backs.get(top, NULL)) not in (NULL, top)
            and found in nodes.reach([top], self.links)[0]
        ]
        return Outcome(damage, [top for top in tops if backs.get(top) == NULL])


@dataclass(frozen=True)
class Last:
    """The holder's `pointer` leads to the final node of the chain from `head`."""

    pointer: str
    head: str
    link: str
    has_dummy: bool

    @property
    def fields(self) -> tuple[str, ...]:
        return self.pointer, self.head, self.link

    def check(self, instance: Instance) -> Outcome:
        nodes, holder = instance.nodes, instance.holder
        first, found = nodes.pointer(holder, self.head), nodes.pointer(holder, self.pointer)
        if instance.forward == (self.link,):
            chain, whole = instance.members, instance.whole
        else:
            chain, whole = nodes.reach([first] if first != NULL else [], [self.link])
        if not whole:
            onward = nodes.step(self.link).get(found, NULL)
            if onward in (NULL, first):
                return NOTHING
            return Outcome([Damage(Harm.LAST, holder, self.pointer, found, onward, self.link)])
        expected = chain[-1] if chain else NULL
        if found == expected:
            return Outcome([], [(holder, found)] if len(chain) > 1 else ())
        if self.has_dummy and found == NULL and len(chain) == 1:
            return NOTHING
        return Outcome([Damage(Harm.LAST, holder, self.pointer, found, expected, self.link)])


@dataclass(frozen=True)
class Brood:
    """Each node's children are the whole of one chain, however else the node lists them.

    Attributes:
        children: The link to the first child, or the container of all of them.
        last: The link to the last child, if there is one.
    """

    children: str
    last: str | None
    link: str
    back: str | None

    @property
    def fields(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.children, self.last, self.link, self.back)))

    def check(self, instance: Instance) -> Outcome:
        nodes = instance.nodes
        listed, onward = nodes.link(self.children), nodes.step(self.link)
        backs = nodes.step(self.back) if self.back else {}
        lasts = nodes.step(self.last) if self.last else {}
        damage: list[Damage] = []
        witnesses = []
        for node in instance.members:
            children, known = listed.get(node), len(damage)
            if children is None:
                continue
            if children and (found := backs.get(children[0], NULL)) != NULL:
                assert self.back
                damage.append(
                    Damage(
                        Harm.BEFORE_FIRST, children[0], self.back, found, NULL, self.children, node
                    )
                )
            if nodes.kin.links.get(self.children):
                damage += [
                    Damage(Harm.ORDER, child, self.link, onward[child], after, self.children, node)
                    for child, after in zip(children, [*children[1:], NULL], strict=False)
                    if onward.get(child, after) != after
                ]
            elif self.last and node in lasts:
                children, whole = nodes.reach(children, [self.link])
                if whole and lasts[node] != (final := children[-1] if children else NULL):
                    damage.append(Damage(Harm.LAST, node, self.last, lasts[node], final, self.link))
            if children and len(damage) == known:
                witnesses.append((node, children[0], children[-1]))
        return Outcome(damage, witnesses)


@dataclass(frozen=True)
class Size:
    """The holder's `field` counts the nodes, less any sentinels."""

    field: str
    sentinels: int

    @property
    def fields(self) -> tuple[str, ...]:
        return (self.field,)

    def check(self, instance: Instance) -> Outcome:
        size = instance.nodes.heap.integer(instance.holder, self.field)
        if size is None or not instance.whole:
            return NOTHING
        count = len(instance.members) - self.sentinels
        if size == count or (size == 0 and not instance.members):
            return Outcome([], [(instance.holder, size)])
        if size > count and size == _all_held(instance) - self.sentinels:
            return NOTHING
        return Outcome([Damage(Harm.SIZE, instance.holder, self.field, size, max(count, 0))])


def _all_held(instance: Instance) -> int:
    """How many nodes the holder has in all its pointers, which may lead to several structures."""
    nodes = instance.nodes
    row = nodes.heap.rows[instance.holder]
    starts = list(instance.members)
    for name, many in nodes.kin.pointers[nodes.heap.kind[instance.holder]].items():
        starts += nodes.within(row.get(name, NULL)) or () if many else nodes.all & {row.get(name)}
    return len(nodes.reach(starts, list(nodes.kin.links))[0])


@dataclass(frozen=True)
class Topology:
    """The links form a list, a ring, a tree or, in a skip list, a dag."""

    shape: Shape
    links: tuple[str, ...]

    @property
    def fields(self) -> tuple[str, ...]:
        return self.links

    def check(self, instance: Instance) -> Outcome:
        if self.shape is Shape.CIRCULAR_LIST and not instance.whole:
            return NOTHING
        ends = self._ends(instance)
        damage = [] if self.is_sound(instance, ends) else self._counterexamples(instance)
        return Outcome(damage, () if damage or len(ends) < 2 else [hash((*ends,))])

    def is_sound(self, instance: Instance, ends: list[int] | None = None) -> bool:
        """A quick test. Where it fails, the checker may still find no counterexample."""
        ends = self._ends(instance) if ends is None else ends
        entered = set(ends)
        if self.shape is Shape.CIRCULAR_LIST:
            return entered == instance.inside
        if len(entered) < len(ends) and self.shape is not Shape.LIST:
            return False
        tops = instance.inside - entered
        is_walked = instance.holder != NULL and instance.forward == self.links
        if is_walked and len(entered) == len(ends):
            return tops == set(instance.firsts)
        return self._spans(instance, tops)

    def _ends(self, instance: Instance) -> list[int]:
        """Where the links lead, as often as they do."""
        nodes, members = instance.nodes, instance.members
        ends: list[int] = []
        for name in self.links:
            if nodes.kin.links.get(name):
                link = nodes.link(name)
                ends += [end for node in members for end in link.get(node, ())]
            else:
                ends += [end for _, end in instance.edges(name)]
        return ends

    def _spans(self, instance: Instance, tops: set[int]) -> bool:
        """Whether the nodes that nothing leads to reach all the others, each once."""
        if self.shape is not Shape.LIST:
            return instance.inside.issubset(instance.nodes.reach(tops, self.links)[0])
        step, ended = instance.nodes.step(self.links[0]), {NULL}
        for node in instance.members:
            path = set()
            while node not in ended:
                if node in path:
                    return False
                path.add(node)
                node = step.get(node, NULL)
            ended |= path
        return True

    def _counterexamples(self, instance: Instance) -> list[Damage]:
        heap, members = instance.nodes.heap, instance.members
        number = {address: index for index, address in enumerate(members)}
        everyone = np.ones(len(members), np.bool_)
        links = {}
        for name in self.links:
            link = instance.nodes.link(name)
            edges = [
                (number[n], number[e]) for n in members for e in link.get(n, ()) if e in number
            ]
            sources, targets = np.array(edges, np.int64).reshape(-1, 2).T
            links[name] = Link(sources, targets, np.zeros_like(sources), everyone, ~everyone)
        firsts = np.array([number[node] for node in instance.firsts], np.int64)
        root = Slot("holder", "first")
        pointers = {root: Pointers(np.full(len(firsts), NULL), firsts, many=False)}
        addresses = np.array(members, np.int64)
        snapshot = heap.recording.snapshot(heap.record)
        family = Family(snapshot, addresses, frozenset(), None, links, pointers)
        atom = Atom(self.shape, self.links, root=root)
        found = (Damage.of(violation) for violation in check(atom, family).violations())
        return [damage for damage in found if damage is not None]


Invariant = Inverse | Siblings | Brood | First | Rest | Top | Last | Size | Topology
