"""From what the probe recorded at a line to its entry in the report."""

from collections.abc import Iterator
from typing import Any

from extractors.heap.recording import Recording
from extractors.heap.wire import to_snapshot, type_infos
from extractors.probe.capture import Capture
from extractors.probe.visits import HEAP, MOST_ROWS, TALLY, Tally
from heapgnn.heap_shapes.formula import Formula
from heapgnn.invariants.inference import Inference, infer
from heapgnn.invariants.places import Place
from heapgnn.report.records import Invariant


def invariant_at(place: Place, recording: Recording) -> Invariant:
    def sent(tag: str) -> list[list[Any]]:
        return [rest for where, *rest in recording.others.get(tag, ()) if where == place[:2]]

    tallies = [Tally(*content) for content in sent(TALLY)]
    tally = tallies[-1] if tallies else Tally()
    heaps = sent(HEAP)
    types = type_infos(row for new, _, _ in heaps for row in new)
    fields = tuple(name for _, new, _ in heaps for name in new)
    snapshots = [to_snapshot(Capture(*record), types, fields) for _, _, record in heaps]
    found = infer(snapshots, place.names) if snapshots else Inference()
    is_proved = bool(found.formula.atoms)
    return Invariant(
        place.path,
        place.line,
        tally.function,
        formula=found.formula.text(fields=False) if is_proved else None,
        facts=tuple(found.facts),
        predicates=_predicates(found.formula),
        visits=tally.visits,
        checked_visits=tally.checked,
        heaps=len(snapshots),
        notes=(*_on_visits(tally, bool(tallies), recording), *_on_variables(found, tally)),
        confidence=found.confidence if is_proved else None,
        sequence=tuple(found.trace),
    )


def _predicates(formula: Formula) -> tuple[str, ...]:
    """What each predicate follows, and from which variables where that varies."""
    roots: dict[tuple[str, str], list[str]] = {}
    for atom in formula.atoms:
        back = f" (back: {', '.join(atom.back_links)})" if atom.back_links else ""
        roots.setdefault((atom.predicate, ", ".join(atom.links) + back), []).append(str(atom.root))
    names = [name for name, _ in roots]
    return tuple(
        f"{name} follows {links}" + (f" from {', '.join(some)}" if names.count(name) > 1 else "")
        for (name, links), some in roots.items()
    )


def _on_visits(tally: Tally, was_loaded: bool, recording: Recording) -> Iterator[str]:
    if not was_loaded:
        yield (
            "This file was not loaded as watched code, so the line was not seen to run."
            " To watch an installed package, name it with --source."
        )
    elif not recording.finished:
        yield "The program ended abruptly, so later visits may have gone unseen."
    elif not tally.visits:
        yield "The line never ran" + (" in this process." if recording.had_children else ".")
    if tally.too_large:
        yield f"The variables reached over {MOST_ROWS:,} references, which is too many to record."
    if skipped := tally.visits - tally.checked:
        reason = "after the probe stopped" if recording.failure else "to stay within budget"
        yield f"Nothing is proved of the visits that were skipped {reason}: {skipped:,}."


def _on_variables(found: Inference, tally: Tally) -> Iterator[str]:
    if found.unproved:
        yield f"No formula was proved for the cells of {', '.join(found.unproved)}."
    if found.unsteady:
        yield (
            f"Left out, as not bound to a node or None at every visit: {', '.join(found.unsteady)}."
        )
    if tally.checked and not (found.formula.atoms or found.unproved or found.unsteady):
        yield "No variable pointed at a node of a class that was seen linked."
    if found.has_nil:
        yield "A shared NIL sentinel is read as null."
