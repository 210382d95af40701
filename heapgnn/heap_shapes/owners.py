"""Who holds the instances of a structure, and what they keep alive."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from extractors.heap.arrays import Adjacency, grouped, marked
from extractors.heap.links import Slot
from extractors.heap.paths import ANY_ITEM, Paths
from extractors.heap.snapshot import NULL, WEAK, Snapshot
from ggsnn.graph import Ints
from heapgnn.heap_shapes.checker import Verdict

MAX_HOLDERS = 8  # More holders of one class are listed as one owner.


class Holding(NamedTuple):
    """The objects that one owner holds.

    Attributes:
        holder: The path to the holder, or None where `slot` is a variable or missing.
        root: The path to what is held, such as `cache.head`.
        start: The path to its first node, which stands in a formula.
    """

    holder: str | None
    slot: Slot | None
    root: str
    start: str
    objects: Ints


def holdings(verdict: Verdict, paths: Paths) -> list[Holding]:
    """Largest first. Instances that nothing outside points at count with the largest."""
    family, cover = verdict.family, verdict.cover
    slots = sorted(family.pointers, key=lambda slot: _remoteness(verdict, slot))
    slot_of = np.full(len(cover.holders), NULL)
    holder_of = slot_of.copy()
    for index, (holders, nodes, _) in enumerate(family.pointers[each] for each in slots):
        instances = cover.instance_of[nodes]
        free = (instances != NULL) & (slot_of[instances] == NULL)
        slot_of[instances[free]] = index
        holder_of[instances[free]] = holders[free]
    lengths = np.diff(cover.bounds)
    largest = int((lengths * (slot_of != NULL)).argmax())
    loose = slot_of == NULL
    slot_of[loose], holder_of[loose] = slot_of[largest], holder_of[largest]

    found = []
    for index, instances in grouped(slot_of):
        owned = [instances[some] for _, some in grouped(holder_of[instances])]
        crowded = len(owned) > MAX_HOLDERS
        for some in [instances] if crowded else owned:
            main = int(some[lengths[some].argmax()])
            objects = family.objects[cover.nodes[marked(len(lengths), some).repeat(lengths)]]
            slot = None if index == NULL else slots[index]
            holder = None
            if slot and slot.holder:
                holder = paths.text(int(holder_of[main]), indices=not crowded)
            found.append(
                Holding(holder, slot, *_names(verdict, paths, holder, slot, main), objects)
            )
    return sorted(found, key=lambda holding: -len(holding.objects))


def _remoteness(verdict: Verdict, slot: Slot) -> tuple[bool, ...]:
    _, nodes, many = verdict.family.pointers[slot]
    at_first = bool(marked(verdict.family.size, verdict.cover.firsts)[nodes].any())
    return slot != verdict.atom.root, slot.holder != verdict.family.holder, not at_first, many


def _names(
    verdict: Verdict, paths: Paths, holder: str | None, slot: Slot | None, instance: int
) -> tuple[str, str]:
    family, first = verdict.family, verdict.cover.firsts[instance]
    if slot is None or holder is None:
        many = slot is not None and family.pointers[slot].many
        start = paths.text(int(family.objects[first]), indices=not many)
        return start.removesuffix(ANY_ITEM), start
    root = f"{holder}.{slot.name}"
    if family.pointers[slot].many:
        return root, root + ANY_ITEM
    is_first = first in family.pointers[slot].nodes
    return root, root if is_first else paths.text(int(family.objects[first]))


def retained_bytes(snapshot: Snapshot, groups: Sequence[Ints]) -> list[int]:
    """Each group's objects, and all that the roots reach through the groups alone."""
    size = len(snapshot.type_of)
    sources = np.arange(size).repeat(np.diff(snapshot.starts))
    strong = (snapshot.target_of >= 0) & (snapshot.field_of != WEAK)
    graph = Adjacency(size, sources[strong], snapshot.target_of[strong].astype(np.int64))
    seen = bytearray(marked(size, *groups).tobytes())
    for _, target in snapshot.roots:
        if target >= 0 and not seen[target]:
            graph.spread([target], seen)
    return [int(snapshot.sizes[graph.spread(group.tolist(), seen)].sum()) for group in groups]
