"""A damaged structure is listed under the shape that it was meant to have."""

from dataclasses import replace

import numpy as np

from extractors.heap.families import families
from extractors.heap.links import Slot
from heapgnn.faults.findings import as_in_source, intended
from heapgnn.faults.judge import Breach
from heapgnn.faults.vocabulary import as_written
from heapgnn.heap_shapes.checker import Verdict, check
from heapgnn.report.records import Shape


def intended_verdict(breach: Breach) -> Verdict | None:
    """The intended shape on the largest state of the structure, unless sound ones show it."""
    atom, plan = intended(breach.moment, breach.invariant), breach.moment.plan
    if atom.shape is Shape.GRAPH or plan.kin.is_cells or set(atom.links) != set(plan.forward):
        return None
    whole = [each for each in breach.moment.peers if each.instance.nodes.heap.whole]
    moment = max(whole, key=lambda each: len(each.instance.members), default=None)
    if moment is None or not any(outcome.damage for outcome in moment.outcomes.values()):
        return None
    heap, recording = moment.instance.nodes.heap, moment.step.code.recording
    snapshot = recording.snapshot(
        heap.record._replace(roots=[r for r in heap.record.roots if r[0]])
    )
    members = np.array(moment.instance.members, np.uint64)
    for family in families(snapshot):
        if np.isin(snapshot.addresses[family.objects], members).any():
            root = Slot(family.holder, as_written(plan.anchors.get(moment.context, "")))
            rooted = replace(as_in_source(atom), root=root if root in family.pointers else None)
            return check(rooted, family)
    return None
