"""Which nodes an atom speaks of, divided into its instances."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from extractors.heap.arrays import Adjacency, marked
from extractors.heap.links import NO_NODES, Family, Pointers, Slot
from extractors.heap.snapshot import NULL
from ggsnn.graph import Ints, Mask
from heapgnn.heap_shapes.formula import CHAINS, RINGS, Atom
from heapgnn.report.records import Shape

# Any node may be a way into these, so none is left out for pointing into the rest.
_OPEN_SHAPES = frozenset({Shape.PARENT_TREE, Shape.DAG, Shape.GRAPH})


@dataclass(frozen=True, eq=False)
class Cover:
    """Instance i is nodes[bounds[i]:bounds[i + 1]], breadth first from its first node.

    Attributes:
        holders: [I] the object whose root slot leads to each instance, or NULL.
        sources, targets: The followed links that leave a covered node.
        strays: How many nodes were left out because they only point into an instance.
    """

    size: int
    nodes: Ints
    bounds: Ints
    holders: Ints
    sources: Ints
    targets: Ints
    strays: int

    @property
    def firsts(self) -> Ints:
        return self.nodes[self.bounds[:-1]]

    @property
    def lasts(self) -> Ints:
        return self.nodes[self.bounds[1:] - 1]

    @cached_property
    def instance_of(self) -> Ints:
        """[N] each node's instance, or NULL."""
        instance = np.full(self.size, NULL)
        instance[self.nodes] = np.arange(len(self.holders)).repeat(np.diff(self.bounds))
        return instance

    @property
    def is_forest(self) -> bool:
        return len(self.sources) == len(self.nodes) - len(self.holders)

    @cached_property
    def depth_first(self) -> tuple[list[int], list[tuple[int, int]]]:
        """The nodes in post-order, and the links that close a cycle."""
        return Adjacency(self.size, self.sources, self.targets).depth_first(self.firsts.tolist())


def pointers_of(family: Family, slot: Slot | None) -> Pointers:
    nowhere = Pointers(NO_NODES, NO_NODES, many=False)
    return family.pointers.get(slot, nowhere) if slot else nowhere


def cover(atom: Atom, family: Family) -> Cover:
    """Start from the atom's root, then from wherever else its links begin."""
    size = family.size
    sources, targets = family.edges(atom.followed)
    if atom.shape is Shape.PARENT_TREE:
        sources, targets = sources[sources != targets], targets[sources != targets]
    roots = pointers_of(family, atom.root)
    starts = roots.nodes
    # A segment, or a variable's structure, is one part of a formula and leaves the rest alone.
    if not (atom.end or (atom.root and atom.root.holder is None)):
        members = _members(atom, family, sources, targets)
        heads = members & ~marked(size, targets)
        starts = np.concatenate([starts, heads.nonzero()[0], (members & ~heads).nonzero()[0]])

    seen = bytearray(size)
    ends = pointers_of(family, atom.end).nodes
    for node in ends.tolist():
        seen[node] = atom.end != atom.root
    graph = Adjacency(size, sources, targets)
    order: list[int] = []
    bounds, holders = [0], []
    rooted = roots.holders.tolist()
    for index, start in enumerate(starts.tolist()):
        if not seen[start]:
            order += graph.spread([start], seen)
            bounds.append(len(order))
            holders.append(rooted[index] if index < len(rooted) else NULL)
            if len(order) == size:
                break

    nodes = np.array(order, np.int64)
    if len(nodes) < size:
        inside = marked(size, nodes)[sources]
        sources, targets = sources[inside], targets[inside]
    whole = Cover(size, nodes, np.array(bounds), np.array(holders, np.int64), sources, targets, 0)
    if atom.shape in _OPEN_SHAPES or not rooted or holders[-1:] != [NULL]:
        return whole
    return _without_strays(whole, atom, family)


def _members(atom: Atom, family: Family, sources: Ints, targets: Ints) -> Mask:
    members = marked(family.size, sources, targets)
    if atom.shape not in RINGS:
        for name in atom.followed:
            members |= family.link(name).present
    if atom.shape in CHAINS:
        members[family.edges(atom.back_links)[0]] = True
    return members


def _without_strays(whole: Cover, atom: Atom, family: Family) -> Cover:
    """Drop the instances that no root leads to and that point into one that a root does."""
    instance = whole.instance_of
    rooted = np.append(whole.holders != NULL, False)
    sources, targets = (instance[ends] for ends in family.edges(atom.fields))
    stray = marked(len(rooted), sources[rooted[targets]]) & ~rooted
    keep = ~stray[:-1]
    if keep.all():
        return whole
    lengths = np.diff(whole.bounds)
    # What the other instances share with a stray stays covered, so then nothing is dropped.
    inside = keep[instance[whole.sources]]
    if not keep[instance[whole.targets[inside]]].all():
        return whole
    return Cover(
        whole.size,
        whole.nodes[keep.repeat(lengths)],
        np.append(0, lengths[keep].cumsum()),
        whole.holders[keep],
        whole.sources[inside],
        whole.targets[inside],
        int(lengths[~keep].sum()),
    )
