"""From the recording of a run to its findings."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from extractors.heap.recording import Recording
from extractors.source.collector import collecting_rarely
from heapgnn.faults.code import Code
from heapgnn.faults.findings import causes, finding
from heapgnn.faults.heap import Heap
from heapgnn.faults.intent import promises
from heapgnn.faults.judge import Breach, Judge
from heapgnn.faults.kinds import Kin, Survey
from heapgnn.faults.moments import Moment, Step, has_cells, keepers_of, moments_of
from heapgnn.faults.plan import draw_up
from heapgnn.report.records import Finding, Structure
from heapgnn.report.sources import Sources

_SAMPLES_PER_FUNCTION = 6
_LARGE = 5000  # objects; the roles of fields are read from smaller heaps where there are any

Adviser = Callable[[Kin, Sequence[Heap]], Sequence[Structure]]


@dataclass
class Inquiry:
    """Attributes:
    breaches: The first breach behind each finding.
    unsound: The calls, by number, after which a structure was broken or half built.
    checks: How many times a structure was checked at rest.
    """

    findings: list[Finding] = field(default_factory=list)
    breaches: list[Breach] = field(default_factory=list)
    unsound: set[int] = field(default_factory=set)
    checks: int = 0


@collecting_rarely()
def inquire(recording: Recording) -> Inquiry:
    code = Code(recording)
    cells = has_cells(code)
    steps = [Step(number, call, code, cells) for number, call in enumerate(recording.calls)]
    inquiry = Inquiry()
    breaches: list[Breach] = []
    for kin in Survey(recording.types, _sample(steps)).kin():
        kinds = kin.types | kin.pointers.keys()
        own = [step for step in steps if not step.types.isdisjoint(kinds)]
        with_nodes = [step for step in own if not step.types.isdisjoint(kin.types)]
        plan = draw_up(kin, _sample(with_nodes), code, keepers_of(kin, own), ())
        contexts: dict[int, list[Moment]] = defaultdict(list)
        for moment in moments_of(plan, own):
            moment.peers = contexts[moment.context]
            contexts[moment.context].append(moment)
        for moments in contexts.values():
            if promised := promises(moments):
                judge = Judge(promised)
                for moment in moments:
                    judge.see(moment)
                breaches += judge.breaches
                inquiry.unsound |= judge.unsound
                inquiry.checks += len(moments)
    sources = Sources()
    for breach, place in causes(breaches):
        inquiry.breaches.append(breach)
        inquiry.findings.append(finding(breach, place, sources))
    return inquiry


def _sample(steps: Sequence[Step]) -> list[Heap]:
    """The first heaps that each function left, a spread of its later ones, and its largest."""
    by_function: dict[int, list[Heap]] = defaultdict(list)
    small = [step for step in steps if len(step.after.kind) < _LARGE]
    seen = set().union(*(step.types for step in small))
    for step in small + [step for step in steps if not step.types <= seen]:
        by_function[step.call.function].append(step.after)
    chosen: dict[Heap, None] = {}
    for heaps in by_function.values():
        spread = heaps[:: len(heaps) // _SAMPLES_PER_FUNCTION + 1]
        largest = max(heaps, key=lambda heap: len(heap.kind))
        chosen.update(dict.fromkeys([*heaps[:3], *spread, largest]))
    return list(chosen)
