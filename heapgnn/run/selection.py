"""Chooses the few captures of a run from which its structures are named."""

from collections import Counter, defaultdict
from collections.abc import Container

from extractors.heap.recording import Recording
from extractors.heap.snapshot import Kind, Snapshot
from extractors.probe.capture import Capture
from extractors.probe.messages import CLIENT, Call

_CONSIDERED = 24
_VARIETIES = 4
_SMALL = 20_000  # objects; one larger capture says all that several would


def representatives(recording: Recording, unsound: Container[int] = ()) -> list[Snapshot]:
    """For each class, the sound capture with most of its instances, and a few that look different.

    Args:
        unsound: The calls, by number, after which a structure was broken or half built.
    """
    by_class: dict[int, list[tuple[tuple[bool, ...], int, int]]] = defaultdict(list)
    for number, call in enumerate(recording.calls):
        merit = (not call.after.unread, number not in unsound, _is_settled(recording, call))
        for kind, count in Counter(call.after.type_of).items():
            info = recording.types[kind]
            if info.watched or (count > 2 and info.kind is not Kind.WEAK):
                by_class[kind].append(((count > 1, *merit), count, number))
    chosen: set[int] = set()
    for candidates in by_class.values():
        best = max(merit for merit, _, _ in candidates)
        ranked = [(count, number) for merit, count, number in candidates if merit == best]
        spread = ranked[:: len(ranked) // _CONSIDERED + 1]
        # Among equals, a client's look has the best names, and one chosen already costs nothing.
        most = max(ranked)[0]
        largest = [each for each in ranked if each[0] == most][-_CONSIDERED:]
        ranked = sorted(
            {*largest, *spread},
            key=lambda c: (c[0], not recording.calls[c[1]].stores, c[1] in chosen, c[1]),
            reverse=True,
        )
        varieties: dict[object, int] = {}
        for count, number in ranked:
            if not varieties or (1 < count < _SMALL and len(varieties) < _VARIETIES):
                varieties.setdefault(_variety(recording.calls[number].after), number)
        chosen.update(varieties.values())
    return [recording.after(n) for n in sorted(chosen) if not recording.calls[n].after.unread]


def _variety(record: Capture) -> object:
    """Which fields link, end or meet, and between which classes: all that a shape depends on."""
    if len(record.type_of) >= _SMALL:
        return None
    rows = Counter(zip(record.field_of, record.target_of, strict=True))
    kinds = [*record.type_of, -2, -1]
    return frozenset(
        (field, kinds[to], to >= 0 and count > 1) for (field, to), count in rows.items()
    )


def _is_settled(recording: Recording, call: Call) -> bool:
    """Whether no watched code but a client was at work."""
    busy = any(recording.functions[number].role != CLIENT for number in call.elsewhere)
    return not (call.callers or call.raised or busy)
