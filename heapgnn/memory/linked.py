"""The linked structures of a whole heap: named by the network, proved by the checker."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from extractors.heap.arrays import components, marked
from extractors.heap.families import families
from extractors.heap.links import NO_NODES, Family
from extractors.heap.snapshot import NULL, Snapshot, TypeInfo
from ggsnn.graph import Ints
from heapgnn.heap_shapes.checker import Verdict, check
from heapgnn.heap_shapes.claims import TINY
from heapgnn.heap_shapes.cover import pointers_of
from heapgnn.heap_shapes.search import Proposal, Reading, read
from heapgnn.heap_shapes.summary import node_class
from heapgnn.memory.ownership import Instances

MIN_LIBRARY_NODES = 100  # Smaller structures that only libraries know of are not named.
MIN_CELLS = 16  # Fewer plain lists or tuples within each other are records, such as constants.
MAX_APART = 8  # of one class's structures that are read each by itself, where they differ


@dataclass(frozen=True, eq=False)
class Linked:
    """Attributes:
    verdict: A proof, or for a damaged structure its intended shape with counterexamples.
    whole: The same shape over all of the family, where `verdict` starts from one variable.
    """

    verdict: Verdict
    whole: Verdict
    proposal: Proposal

    @cached_property
    def node_type(self) -> TypeInfo:
        return node_class([self.whole])

    @cached_property
    def objects(self) -> Ints:
        found: Ints = self.whole.family.objects[self.whole.cover.nodes]
        return found

    @cached_property
    def is_own(self) -> bool:
        return _has_own_nodes(self.verdict.family)


def linked_structures(snapshot: Snapshot) -> list[Linked]:
    """Where several lie over the same nodes, the one that has most of them comes first."""
    found: list[Linked] = []
    for family in families(snapshot):
        if _are_cells(family):
            family = _without_records(family)
        if family.size >= MIN_LIBRARY_NODES or _has_own_nodes(family) or _has_variables(family):
            found += sorted(_named(family), key=lambda each: -each.whole.size)
    return found


def instances_of(structures: list[Linked], size: int) -> Instances:
    """Each node goes to the first structure that has it."""
    taken = np.zeros(size, np.bool_)
    columns = [(NO_NODES,) * 4]
    for number, structure in enumerate(structures):
        verdict, free = structure.whole, ~taken[structure.objects]
        if free.sum() * 2 <= len(free):
            continue
        taken[structure.objects] = True
        lengths = np.add.reduceat(free, verdict.cover.bounds[:-1], dtype=np.int64)
        holders = verdict.cover.holders[lengths > 0]
        if pointers_of(verdict.family, verdict.atom.root).many:
            holders = np.full(len(holders), NULL)
        numbers = np.full(len(holders), number)
        columns.append((structure.objects[free], lengths[lengths > 0], holders, numbers))
    objects, lengths, holders, numbers = map(np.concatenate, zip(*columns, strict=True))
    return Instances(objects, np.append(0, lengths.cumsum()), holders, numbers)


def _named(family: Family) -> list[Linked]:
    reading = read(family)
    if family.holder is None and not _explains_all(reading, family):
        parts = list(_apart(family))
        if len(parts) > 1:
            return [each for part in parts for each in _believed(read(part))]
    return _believed(reading)


def _explains_all(reading: Reading, family: Family) -> bool:
    """Whether one shape fits all: variables may hold a ring and a list of the same class."""
    return reading.proved == reading.intended and all(
        _whole(verdict).size * 10 >= family.size * 9 for verdict in reading.proved[:1]
    )


def _apart(family: Family) -> Iterator[Family]:
    """The largest connected parts one by one, and then all the others."""
    component = components(family.size, *family.edges(tuple(family.links)))
    sizes = np.bincount(component, minlength=family.size)
    largest = np.argsort(-sizes, kind="stable")[:MAX_APART]
    largest = largest[sizes[largest] > TINY]
    for each in largest:
        yield family.restricted(component == each, None)
    if (rest := ~marked(family.size, largest)[component]).any():
        yield family.restricted(rest, None)


def _believed(reading: Reading) -> list[Linked]:
    verdicts, proposal = reading.proved, reading.proposal
    if reading.is_damaged:
        verdicts, proposal = reading.intended, reading.first
    alone = len(verdicts) == 1
    return [Linked(v, _whole(v) if alone else v, proposal) for v in verdicts if v.size]


def _whole(verdict: Verdict) -> Verdict:
    root = verdict.atom.root
    if root is None or root.holder is not None or verdict.size == verdict.family.size:
        return verdict
    whole = check(replace(verdict.atom, root=None, last=None, end=None), verdict.family)
    return whole if whole.holds else verdict


def _node_types(family: Family) -> list[TypeInfo]:
    snapshot = family.snapshot
    return [snapshot.types[t] for t in np.bincount(snapshot.type_of[family.objects]).nonzero()[0]]


def _has_own_nodes(family: Family) -> bool:
    return any(info.watched for info in _node_types(family))


def _has_variables(family: Family) -> bool:
    return any(slot.holder is None for slot in family.pointers)


def _are_cells(family: Family) -> bool:
    return all(info.module == "builtins" for info in _node_types(family))


def _without_records(family: Family) -> Family:
    component = components(family.size, *family.edges(tuple(family.links)))
    return family.restricted(np.bincount(component)[component] >= MIN_CELLS, family.holder)
