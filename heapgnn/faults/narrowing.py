"""Finds, within a long operation, the recorded inner call in which the damage appeared."""

from dataclasses import replace

from extractors.heap.snapshot import NULL
from heapgnn.faults.damage import Harm
from heapgnn.faults.heap import Heap
from heapgnn.faults.invariants import Brood, Inverse, Siblings
from heapgnn.faults.judge import Breach
from heapgnn.faults.moments import Moment, Step
from heapgnn.faults.nodes import Instance

_MOST_CALLS = 300


def narrowed(breach: Breach) -> Breach:
    """The breach as that inner call's, if it is one that looks after the damaged field."""
    outer, plan, damage = breach.moment.step, breach.moment.plan, breach.damage
    is_local = isinstance(breach.invariant, Inverse | Siblings | Brood) or damage.harm is Harm.CYCLE
    if not (is_local and breach.witnessed):
        return breach

    def everything(heap: Heap) -> Instance:
        nodes = plan.nodes(heap)
        return Instance(nodes, NULL, [], [n for n in heap.kind if n in nodes.all], heap.whole)

    def shows(heap: Heap) -> bool:
        found = breach.invariant.check(everything(heap)).damage
        if damage.harm is Harm.CYCLE:
            return any(each.harm is Harm.CYCLE for each in found)
        return damage.identity in (each.identity for each in found)

    code = outer.code
    for number in reversed(range(max(outer.number - _MOST_CALLS, 0), outer.number)):
        call = code.recording.calls[number]
        if outer.call.function not in call.callers:
            break
        if not (call.before and damage.subject in call.after.addresses):
            continue
        step = Step(number, call, code)
        if step.before and shows(step.after) and not shows(step.before):
            if not code.stores_any(call.function, [damage.field]):
                break
            inner = Moment(step, plan, NULL, everything(step.after), (), breach.moment.outcomes)
            return replace(breach, moment=inner)
    return breach
