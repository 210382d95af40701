"""The pure part of an invariant, by a plain check over the heaps."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from extractors.heap.snapshot import NULL
from heapgnn.invariants.states import State


def aliases(states: Sequence[State], variables: Sequence[str]) -> dict[str, str]:
    """The variables that add nothing to another, being always equal to it or else null."""
    columns = {name: _column(states, name) for name in variables}
    kept: list[str] = []
    found = {}
    for name in sorted(variables, key=lambda name: columns[name].count(NULL)):
        for other in kept:
            if all(a in (b, NULL) for a, b in zip(columns[name], columns[other], strict=True)):
                found[name] = other
                break
        else:
            kept.append(name)
    return found


def comparisons(states: Sequence[State], variables: Sequence[str]) -> Iterator[str]:
    """Which variables are never null, and which pairs are never equal."""
    columns = {name: _column(states, name) for name in variables}
    yield from (f"{name} ≠ null" for name in variables if NULL not in columns[name])
    for one, other in combinations(variables, 2):
        if all(map(int.__ne__, columns[one], columns[other])):
            yield f"{one} ≠ {other}"


def equalities(states: Sequence[State], alias_of: Mapping[str, str]) -> Iterator[str]:
    for name, other in alias_of.items():
        always = _column(states, name) == _column(states, other)
        yield f"{name} = {other}" if always else unless_null(states, name, f"{name} = {other}")


def neighbours(
    states: Sequence[State], variables: Sequence[str], fields: Sequence[str]
) -> Iterator[str]:
    """Such as `prev.next = curr` and `tail.next = null`."""
    for name in variables:
        bound = [state for state in states if state.values[name] != NULL]
        targets = {"null": [NULL] * len(bound)} | {v: _column(bound, v) for v in variables}
        for field in fields:
            links = [(state.family.link(field), state.values[name]) for state in bound]
            if any(link.many or link.foreign[node] for link, node in links):
                continue
            found = [int(link.successor[node]) for link, node in links]
            if other := next((other for other in targets if targets[other] == found), None):
                yield unless_null(states, name, f"{name}.{field} = {other}")


def unless_null(states: Sequence[State], name: str, fact: str) -> str:
    return f"({name} = null ∨ {fact})" if NULL in _column(states, name) else fact


def _column(states: Sequence[State], name: str) -> list[int]:
    return [state.values[name] for state in states]
