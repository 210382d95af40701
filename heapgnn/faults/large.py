"""Clears a large, sound capture with the exact checker's arrays, in a fraction of the time."""

from collections.abc import Sequence
from dataclasses import replace

from extractors.heap.families import families
from extractors.heap.links import Family, Slot
from extractors.heap.snapshot import Snapshot
from heapgnn.faults.findings import as_in_source, intended
from heapgnn.faults.invariants import Brood, Last, Siblings, Size
from heapgnn.faults.moments import Moment
from heapgnn.faults.vocabulary import as_written
from heapgnn.heap_shapes.checker import Verdict, check


def is_sound(snapshot: Snapshot, contexts: Sequence[Moment]) -> bool:
    """Whether every promise is proved. Where one is not, it takes a closer look to say why.

    Args:
        contexts: A moment of each context that has promises.
    """
    holders = {
        moment.step.code.recording.types[moment.context].name
        if moment.context >= 0
        else None: moment
        for moment in contexts
    }
    kin = {
        snapshot.types[k].name
        for m in contexts
        for k in m.plan.kin.types
        if k < len(snapshot.types)
    }
    for family in families(snapshot):
        if family.holder in holders and not _keeps(family, holders[family.holder]):
            return False
        if family.holder not in holders and any(
            key.partition(":")[2] in kin for key in family.types
        ):
            return False
    return True


def _keeps(family: Family, moment: Moment) -> bool:
    promises = list(moment.outcomes)
    if any(isinstance(promise, Brood | Siblings) for promise in promises):
        return False
    atom = intended(moment, promises[0])
    slots = [Slot(family.holder, as_written(p.pointer)) for p in promises if isinstance(p, Last)]
    anchor = moment.plan.anchors.get(moment.context)
    verdict = check(
        replace(
            as_in_source(atom),
            root=Slot(family.holder, as_written(anchor)) if anchor else None,
            last=slots[0] if slots else None,
        ),
        family,
    )
    sizes = (promise for promise in promises if isinstance(promise, Size))
    return bool(verdict.size) and verdict.holds and all(_counts(verdict, size) for size in sizes)


def _counts(verdict: Verdict, size: Size) -> bool:
    snapshot = verdict.family.snapshot
    field = snapshot.fields.index(size.field)
    return all(
        snapshot.integers.get(row) == len(objects) - size.sentinels
        for holder, objects in verdict.instances
        if holder >= 0
        for row in range(snapshot.starts[holder], snapshot.starts[holder + 1])
        if snapshot.field_of[row] == field
    )
