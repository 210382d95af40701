"""The exact checker: proves an atom on every node of a family, or says where it fails."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from extractors.heap.arrays import among, marked
from extractors.heap.links import Family, Link
from extractors.heap.snapshot import NULL
from ggsnn.graph import Ints, Mask
from heapgnn.heap_shapes.cover import Cover, cover, pointers_of
from heapgnn.heap_shapes.formula import CHAINS, RINGS, TREES, Atom
from heapgnn.report.records import Shape


class Fault(Enum):
    BACK_LINK = auto()  # the subject's back link is `found`, and should be `expected`
    CYCLE = auto()  # the subject's link to `found` closes a cycle
    SHARED = auto()  # the subject links to `found`, and so does `expected`, in the same tree
    POINTER = auto()  # the subject is a holder, whose `last` slot should be `expected`
    OPEN_RING = auto()  # the subject is the last node, and should link to the first, `expected`
    LEVELS = auto()  # the subject's link to `found` breaks the order of a skip list's levels
    BRANCH = auto()  # the subject's link also leads to `found`, where one target is allowed
    SEGMENT = auto()  # the segment stops at the subject, and never reaches its end, `expected`


class Violation(NamedTuple):
    """A counterexample. The numbers are objects of the snapshot, or NULL."""

    fault: Fault
    subject: int
    field: str
    found: int
    expected: int = NULL


class Instance(NamedTuple):
    """One structure: the holder that is its root, or NULL, and its objects from the first on."""

    holder: int
    objects: Ints


@dataclass(frozen=True, eq=False)
class Verdict:
    """The proof of an atom, or its counterexamples, which are found only when asked for."""

    atom: Atom
    family: Family
    cover: Cover

    def violations(self) -> Iterator[Violation]:
        return _Check(self.atom, self.family, self.cover).violations()

    @cached_property
    def holds(self) -> bool:
        return next(self.violations(), None) is None

    @property
    def size(self) -> int:
        return len(self.cover.nodes)

    @property
    def edges(self) -> int:
        """How many links were followed. With none, any shape holds."""
        return len(self.cover.sources)

    @cached_property
    def instances(self) -> list[Instance]:
        objects = self.family.objects[self.cover.nodes]
        spans = pairwise(self.cover.bounds.tolist())
        return [
            Instance(holder, objects[start:stop])
            for holder, (start, stop) in zip(self.cover.holders.tolist(), spans, strict=True)
        ]


def check(atom: Atom, family: Family) -> Verdict:
    return Verdict(atom, family, cover(atom, family))


@dataclass(frozen=True)
class _Check:
    atom: Atom
    family: Family
    cover: Cover

    def violations(self) -> Iterator[Violation]:
        shape = self.atom.shape
        if shape in CHAINS or shape in (Shape.PARENT_TREE, Shape.BINARY_TREE):
            yield from self._branches()
        if self.atom.end:
            yield from self._segment()
            return
        if shape in RINGS:
            yield from self._open_rings()
        elif shape is not Shape.GRAPH and not self.atom.lasso and not self.cover.is_forest:
            yield from self._cycles()
            if shape in TREES and not self.cover.depth_first[1]:
                yield from self._shared()
        if shape is Shape.SKIP_LIST:
            yield from self._levels()
            yield from self._grid()
        if self.atom.back_links and shape in (Shape.DAG, Shape.GRAPH):
            yield from self._back_link_sets(self.atom.back_links)
        elif self.atom.links:
            for name in self.atom.back_links:
                yield from self._back_links(name)
        if self.atom.last:
            yield from self._last_pointers()
        for name in self.atom.nested:
            yield from self._shared_payloads(name)

    def _object(self, node: int) -> int:
        return NULL if node == NULL else int(self.family.objects[node])

    def _at(self, fault: Fault, node: int, field: str, found: int, expected: int) -> Violation:
        subject, seen, wanted = map(self._object, (node, found, expected))
        return Violation(fault, subject, field, seen, wanted)

    def _field(self, source: int, target: int) -> str:
        """The followed link that leads from one node to another."""
        for name in self.atom.followed[:-1]:
            link = self.family.link(name)
            first, stop = link.sources.searchsorted([source, source + 1])
            if target in link.targets[first:stop]:
                return name
        return self.atom.followed[-1]

    def _branches(self) -> Iterator[Violation]:
        for name in self.atom.followed:
            link = self.family.link(name)
            for edge in (link.sources[1:] == link.sources[:-1]).nonzero()[0]:
                node, extra = link.sources[edge], link.targets[edge + 1]
                yield self._at(Fault.BRANCH, node, name, extra, NULL)

    def _segment(self) -> Iterator[Violation]:
        name = self.atom.links[0]
        ends = pointers_of(self.family, self.atom.end).nodes
        end = int(ends[0]) if len(ends) else NULL
        if end != NULL and not len(pointers_of(self.family, self.atom.root).nodes):
            yield self._at(Fault.SEGMENT, NULL, name, NULL, end)
        for node in self.cover.lasts:
            if (found := self.family.link(name).successor[node]) != end:
                yield self._at(Fault.SEGMENT, node, name, found, end)
        # Each link is answered, the one to the end included. The first node's back link is free.
        sources, targets = self.cover.sources, self.cover.targets
        for back in self.atom.back_links:
            answers = self.family.link(back).successor[targets]
            for edge in (answers != sources).nonzero()[0]:
                yield self._at(Fault.BACK_LINK, targets[edge], back, answers[edge], sources[edge])

    def _open_rings(self) -> Iterator[Violation]:
        name = self.atom.links[0]
        firsts, lasts = self.cover.firsts, self.cover.lasts
        found = self.family.link(name).successor[lasts]
        for ring in (found != firsts).nonzero()[0]:
            yield self._at(Fault.OPEN_RING, lasts[ring], name, found[ring], firsts[ring])

    def _cycles(self) -> Iterator[Violation]:
        for source, target in self.cover.depth_first[1]:
            yield self._at(Fault.CYCLE, source, self._field(source, target), target, NULL)

    def _shared(self) -> Iterator[Violation]:
        """Nodes that one root reaches twice. Persistent trees share, but only between roots."""
        cover = self.cover
        parents: dict[int, list[int]] = {}
        for source, target in zip(cover.sources.tolist(), cover.targets.tolist(), strict=True):
            parents.setdefault(target, []).append(source)
        unread = np.bincount(cover.sources, minlength=cover.size).tolist()
        reached_from: dict[int, int] = {}  # a bit for each root
        roots = 0
        for node in reversed(cover.depth_first[0]):
            bits = 0
            for parent in parents.get(node, ()):
                if bits & reached_from[parent]:
                    other = parents[node][0]
                    yield self._at(Fault.SHARED, parent, self._field(parent, node), node, other)
                bits = bits | reached_from[parent] if bits else reached_from[parent]
                unread[parent] -= 1
                if not unread[parent]:
                    del reached_from[parent]
            if unread[node]:
                reached_from[node] = bits or 1 << roots
                roots += not bits

    def _levels(self) -> Iterator[Violation]:
        """Each level is a chain, and skips only over nodes of the level beneath."""
        covered = self.cover.instance_of != NULL
        size = self.family.size
        for name in self.atom.links:
            link = self.family.link(name)
            inside = covered[link.sources]
            sources, targets = link.sources[inside], link.targets[inside]
            level = link.positions[inside]
            arrivals = level * size + targets
            order = arrivals.argsort(kind="stable")
            wrong = marked(len(sources), order[1:][arrivals[order][1:] == arrivals[order][:-1]])
            if link.many:
                wrong |= (level > 0) & ~among(arrivals - size, arrivals)
                wrong |= (level > 0) & ~among((level - 1) * size + sources, level * size + sources)
            for edge in wrong.nonzero()[0]:
                yield self._at(Fault.LEVELS, sources[edge], name, targets[edge], NULL)

    def _grid(self) -> Iterator[Violation]:
        """With a node for each level of a key, one link runs along a level and the other down."""
        links = self.atom.links
        if len(links) == 2:
            yield from min((list(self._rungs(*order)) for order in (links, links[::-1])), key=len)

    def _rungs(self, along: str, down: str) -> Iterator[Violation]:
        """Neighbours on a level stand on nodes of one level, in the same order."""
        levels = cover(Atom(Shape.LIST, (along,)), self.family)
        rank = np.zeros(self.family.size, np.int64)
        rank[levels.nodes] = np.arange(len(levels.nodes))
        below = self.family.link(down).successor
        left, right = below[levels.sources], below[levels.targets]
        level = levels.instance_of
        ordered = (level[left] == level[right]) & (rank[left] < rank[right])
        sound = np.where((left == NULL) | (right == NULL), left == right, ordered)
        for edge in (~sound & (self.cover.instance_of[levels.sources] != NULL)).nonzero()[0]:
            yield self._at(Fault.LEVELS, levels.sources[edge], along, levels.targets[edge], NULL)

    def _back_links(self, name: str) -> Iterator[Violation]:
        back = self.family.link(name)
        if back.many:
            yield from self._back_link_sets((name,))
            return
        found = back.successor
        expected = self._expected(back)
        nodes = self.cover.nodes
        wrong = found[nodes] != expected[nodes]
        if self.atom.shape not in CHAINS:
            wrong &= (found[nodes] != nodes) | (expected[nodes] != NULL)  # a root, its own parent
        if self.atom.shape is Shape.SKIP_LIST:
            wrong &= (found[nodes] != NULL) | ~among(expected[nodes], self.cover.firsts)
        if self.atom.shape in TREES:
            wrong &= back.present[nodes] | self._has(back)[nodes]
        for node in nodes[wrong]:
            yield self._at(Fault.BACK_LINK, node, name, found[node], expected[node])
        if not self.cover.is_forest:
            yield from self._rival_parents(name, expected, found)

    def _has(self, back: Link) -> Mask:
        """Which nodes are of a class that has the back link: leaves of another class need none."""
        kinds = self.family.snapshot.type_of[self.family.objects]
        return marked(len(self.family.snapshot.types), kinds[back.present])[kinds]

    def _expected(self, back: Link) -> Ints:
        """What each node's single back link should be."""
        covered = self.cover.instance_of != NULL
        links = [self.family.link(name) for name in self.atom.links]
        shape = self.atom.shape
        paired = len(links) == 2 and not (links[0].many or links[1].many)
        expected = np.full(self.family.size, NULL)
        choices = []
        for link in links:
            inside = covered[link.sources]
            if shape is Shape.SKIP_LIST:
                inside &= link.positions == 0
            sources, targets = link.sources[inside], link.targets[inside]
            options = [sources]
            if paired and shape in (Shape.TREE, Shape.SKIP_LIST):
                # A sibling shares its parent, and a first child has no previous sibling.
                options += [back.successor[sources], np.full(len(sources), NULL)]
            choices.append((targets, options))
        misses = [
            [int((back.successor[targets] != option).sum()) for option in options]
            for targets, options in choices
        ]
        # It is the plain inverse of at least one link: the one for which that costs least.
        plain = min(range(len(links)), key=lambda index: misses[index][0] - min(misses[index]))
        for index in sorted(range(len(links)), key=lambda index: index == plain):
            targets, options = choices[index]
            best = 0 if index == plain else misses[index].index(min(misses[index]))
            expected[targets] = options[best]
        return expected

    def _rival_parents(self, name: str, expected: Ints, found: Ints) -> Iterator[Violation]:
        """A node with two predecessors points back at only one."""
        if self.atom.shape is Shape.SKIP_LIST:
            return
        sources, targets = self.cover.sources, self.cover.targets
        contested = np.bincount(targets, minlength=self.family.size)[targets] > 1
        unanswered = contested & (found[targets] == expected[targets]) & (found[targets] != sources)
        for edge in unanswered.nonzero()[0]:
            node = targets[edge]
            yield self._at(Fault.BACK_LINK, node, name, found[node], sources[edge])

    def _back_link_sets(self, names: tuple[str, ...]) -> Iterator[Violation]:
        """Back links that invert the links between them, as mother and father do children."""
        size, cover = self.family.size, self.cover
        # A loop is left out, as an edge object's way back to its own node is.
        links = (cover.targets * size + cover.sources)[cover.targets != cover.sources]
        answers = {}
        for name in names:
            back = self.family.link(name)
            inside = (cover.instance_of[back.sources] != NULL) & (back.sources != back.targets)
            answers[name] = back.sources[inside] * size + back.targets[inside]
        for key in links[~among(links, np.concatenate(list(answers.values())))]:
            yield self._at(Fault.BACK_LINK, key // size, names[0], NULL, key % size)
        for name, keys in answers.items():
            for key in keys[~among(keys, links)]:
                yield self._at(Fault.BACK_LINK, key // size, name, key % size, NULL)

    def _last_pointers(self) -> Iterator[Violation]:
        assert self.atom.last
        cover, successor = self.cover, self.family.link(self.atom.links[0]).successor
        roots, lasts = (pointers_of(self.family, slot) for slot in (self.atom.root, self.atom.last))
        first_of = dict(zip(roots.holders.tolist(), roots.nodes.tolist(), strict=True))
        last_of = dict(zip(lasts.holders.tolist(), lasts.nodes.tolist(), strict=True))
        finals = cover.lasts.tolist()
        if self.atom.shape not in RINGS:
            # A chain that runs into an earlier one ends where that one does.
            for index, final in enumerate(finals):
                if successor[final] != NULL:
                    finals[index] = finals[cover.instance_of[successor[final]]]
        for holder in first_of | last_of:
            found = last_of.get(holder, NULL)
            expected = finals[cover.instance_of[first_of[holder]]] if holder in first_of else NULL
            if found != expected:
                seen, wanted = self._object(found), self._object(expected)
                yield Violation(Fault.POINTER, holder, self.atom.last.name, seen, wanted)

    def _shared_payloads(self, name: str) -> Iterator[Violation]:
        """A nested structure belongs to one node. One of the same class starts a new instance."""
        link, objects = self.family.link(name), self.family.objects
        nodes, held = self.family.payloads.get(name, (link.sources, objects[link.targets]))
        order = held.argsort(kind="stable")
        nodes, held = nodes[order], held[order]
        again = (held[1:] == held[:-1]) & (nodes[1:] != nodes[:-1])
        for row in again.nonzero()[0]:
            one, other = objects[nodes[row : row + 2]].tolist()
            yield Violation(Fault.SHARED, other, name, int(held[row]), one)
        for edge in (~among(link.targets, self.cover.firsts)).nonzero()[0]:
            yield self._at(Fault.SHARED, link.sources[edge], name, link.targets[edge], NULL)
