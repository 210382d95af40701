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
from heapgnn.heap_shapes.formula import TREES
from heapgnn.heap_shapes.search import Proposal, Reading, read
from heapgnn.heap_shapes.strictness import is_proof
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


_Named = tuple[Family, list[Linked]]


def linked_structures(snapshot: Snapshot) -> list[Linked]:
    """Where several lie over the same nodes, the one that has most of them comes first."""
    return [each for _, structures in _by_family(snapshot) for each in structures]


def matched_structures(old: Snapshot, new: Snapshot) -> tuple[list[Linked], list[Linked]]:
    """Those of each heap. A shape that the network saw in only one is tried on the other too.

    Otherwise the same objects would have other paths, and seem to have gone and come.
    """
    earlier, later = _by_family(old), _by_family(new)
    return _completed(earlier, later), _completed(later, earlier)


def _by_family(snapshot: Snapshot) -> list[_Named]:
    found = []
    for family in families(snapshot):
        if _are_cells(family):
            family = _without_records(family)
        if family.size >= MIN_LIBRARY_NODES or _has_own_nodes(family) or _has_variables(family):
            found.append((family, sorted(_named(family), key=lambda each: -each.whole.size)))
    return found


def _completed(named: list[_Named], others: list[_Named]) -> list[Linked]:
    found: list[Linked] = []
    for family, own in named:
        for other, theirs in others:
            covered = max((each.whole.size for each in own), default=0)
            is_same = other.types & family.types and other.holder == family.holder
            if is_same and theirs and covered * 2 < family.size:
                verdict = _whole(check(theirs[0].whole.atom, family))
                if verdict.size > covered * 2 and is_proof(verdict):
                    own = [Linked(verdict, verdict, theirs[0].proposal), *own]
        found += own
    return found


def instances_of(structures: list[Linked], size: int) -> Instances:
    """Each node goes to the first structure that has it."""
    taken = np.zeros(size, np.bool_)
    columns = [(NO_NODES,) * 4]
    for number, structure in enumerate(structures):
        verdict, (objects, bounds, holders) = structure.whole, _connected(structure)
        free = ~taken[objects]
        if free.sum() * 2 <= len(free):
            continue
        taken[objects] = True
        lengths = np.add.reduceat(free, bounds[:-1], dtype=np.int64)
        holders = holders[lengths > 0]
        if pointers_of(verdict.family, verdict.atom.root).many:
            holders = np.full(len(holders), NULL)
        numbers = np.full(len(holders), number)
        columns.append((objects[free], lengths[lengths > 0], holders, numbers))
    objects, lengths, holders, numbers = map(np.concatenate, zip(*columns, strict=True))
    return Instances(objects, np.append(0, lengths.cumsum()), holders, numbers)


def _connected(structure: Linked) -> tuple[Ints, Ints, Ints]:
    """The objects, bounds and holders of a cover, with the instances that touch made one.

    A parent tree is covered leaf by leaf, and a dag source by source.
    """
    cover = structure.whole.cover
    if len(cover.holders) == 1:
        return structure.objects, cover.bounds, cover.holders
    ends = cover.instance_of[cover.sources], cover.instance_of[cover.targets]
    joins = (ends[1] != NULL) & structure.whole.holds
    first_of = components(len(cover.holders), ends[0][joins], ends[1][joins])
    firsts = first_of.repeat(np.diff(cover.bounds))
    lengths = np.bincount(firsts, minlength=len(first_of))
    bounds = np.append(0, lengths[lengths > 0].cumsum())
    return structure.objects[firsts.argsort(kind="stable")], bounds, cover.holders[lengths > 0]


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
    elif _edges(sound := _sound_part(reading)) > _edges(verdicts):
        verdicts, proposal = sound, reading.first
    alone = len(verdicts) == 1
    found = (Linked(v, _whole(v) if alone else v, proposal) for v in verdicts if v.size)
    return [each for each in found if not (each.verdict.holds and _are_pairs(each.whole))]


def _sound_part(reading: Reading) -> tuple[Verdict, ...]:
    """What the checker passes of the likeliest formula, where it refuses the whole.

    A DOM is a tree, although the text of an attribute does not know its parent.
    """
    if reading.proved == reading.intended:
        return ()
    sound = [next(filter(is_proof, _weakenings(each)), None) for each in reading.intended]
    return tuple(filter(None, sound)) if sound and sound[0] else ()


def _weakenings(verdict: Verdict) -> Iterator[Verdict]:
    """The verdict itself, then a tree less its back links, then one container of children."""
    atom, family = verdict.atom, verdict.family
    yield verdict
    if verdict.holds or atom.shape not in TREES:
        return
    yield check(replace(atom, back_links=()), family)
    for name in atom.links if len(atom.links) > 1 else ():
        if family.link(name).many:
            yield check(replace(atom, links=(name,), back_links=(), nested=()), family)


def _edges(verdicts: tuple[Verdict, ...]) -> int:
    return sum(verdict.edges for verdict in verdicts)


def _are_pairs(verdict: Verdict) -> bool:
    """Objects that link only two by two, as a request and its headers do, are records."""
    return bool(np.diff(verdict.cover.bounds).max() <= 2 and verdict.edges * 2 <= verdict.size)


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
