"""From the recording of a run to its findings."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from extractors.heap.recording import Recording
from extractors.source.collector import collecting_rarely
from heapgnn.faults.advice import advice
from heapgnn.faults.code import Code
from heapgnn.faults.experience import Experience
from heapgnn.faults.findings import causes, finding
from heapgnn.faults.heap import Heap
from heapgnn.faults.intent import promises
from heapgnn.faults.invariants import Invariant
from heapgnn.faults.judge import Breach, Judge
from heapgnn.faults.kinds import Kin, Survey
from heapgnn.faults.large import is_sound
from heapgnn.faults.moments import Moment, Step, keepers_of, moments_of
from heapgnn.faults.plan import draw_up
from heapgnn.heap_shapes.formula import Atom
from heapgnn.report.records import Finding
from heapgnn.report.sources import Sources

_SAMPLES_PER_FUNCTION = 6
_HUGE = 15_000  # objects
_LARGE = 5000  # objects; the roles of fields are read from smaller heaps where there are any


@dataclass
class Inquiry:
    """What a run's checks came to.

    Attributes:
        breaches: The first breach behind each finding.
        unsound: The calls, by number, after which a structure was broken or half built.
        checks: After how many calls a structure was checked at rest.
    """

    findings: list[Finding] = field(default_factory=list)
    breaches: list[Breach] = field(default_factory=list)
    unsound: set[int] = field(default_factory=set)
    checks: int = 0


@collecting_rarely()
def inquire(recording: Recording) -> Inquiry:
    code = Code(recording)
    large = [n for n, call in enumerate(recording.calls) if len(call.after.type_of) > _HUGE]
    steps = {n: Step(n, call, code) for n, call in enumerate(recording.calls) if n not in large}
    inquiry, contexts = _judged(steps, code)
    # A fault that is found already needs no second sighting.
    doubtful = [
        number
        for number in ([] if inquiry.findings else large)
        if recording.calls[number].after.unread or not is_sound(recording.after(number), contexts)
    ]
    if doubtful:
        steps.update((n, Step(n, recording.calls[n], code)) for n in doubtful)
        inquiry, _ = _judged(dict(sorted(steps.items())), code)
    return inquiry


def _judged(numbered: dict[int, Step], code: Code) -> tuple[Inquiry, list[Moment]]:
    """With a moment of each context that has promises."""
    steps = list(numbered.values())
    inquiry = Inquiry()
    breaches: list[Breach] = []
    checked: set[int] = set()
    contexts = []
    for kin in Survey(code.recording.types, _sample(steps)).kin():
        for moments, promised in _contexts(kin, steps, code):
            if promised:
                judge = Judge(promised)
                for moment in moments:
                    judge.see(moment)
                breaches += judge.breaches
                inquiry.unsound |= judge.unsound
                checked.update(moment.step.number for moment in moments)
                contexts.append(moments[0])
    inquiry.checks = len(checked)
    sound = [numbered[number].call for number in checked - inquiry.unsound] if breaches else []
    sources = Sources()
    for breach, place in causes(breaches, Experience(code, sound, breaches)):
        inquiry.breaches.append(breach)
        inquiry.findings.append(finding(breach, place, sources))
    return inquiry, contexts


def _contexts(
    kin: Kin, steps: Sequence[Step], code: Code
) -> list[tuple[list[Moment], list[Invariant]]]:
    """For each class of holder, and for none, its moments at rest and what it promises."""
    kinds = kin.types | kin.pointers.keys()
    own = [step for step in steps if not step.types.isdisjoint(kinds)]
    sample = _sample([step for step in own if not step.types.isdisjoint(kin.types)])
    keepers = keepers_of(kin, own)

    def read(hints: Sequence[Atom]) -> dict[int, tuple[list[Moment], list[Invariant]]]:
        contexts: dict[int, list[Moment]] = defaultdict(list)
        for moment in moments_of(draw_up(kin, sample, code, keepers, hints), own):
            moment.peers = contexts[moment.context]
            contexts[moment.context].append(moment)
        return {context: (moments, promises(moments)) for context, moments in contexts.items()}

    found = read(())
    for context, (moments, _) in list(found.items()):
        if hints := advice(moments):
            found[context] = read(hints).get(context, found[context])
    return list(found.values())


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
