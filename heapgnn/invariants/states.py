"""From the snapshots of a line's visits to the pointer variables over each kind of node."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import is_not
from typing import NamedTuple

import numpy as np

from extractors.heap.classes import classes_of
from extractors.heap.families import whole_families
from extractors.heap.links import NO_NODES, Family
from extractors.heap.sentinels import nil_sentinels
from extractors.heap.snapshot import NULL, VALUE, Snapshot

_PATH_DEPTH = 2  # as in `self.items.head`


class State(NamedTuple):
    """One heap.

    Attributes:
        family: The nodes of one kind.
        values: The node, or NULL, of each variable that is bound to one or the other.
    """

    family: Family
    values: Mapping[str, int]


@dataclass(frozen=True)
class Kind:
    """The states of one set of classes that link to each other.

    Attributes:
        variables: Those that always hold such a node or null, in the order of the source.
        unsteady: Those that hold one at some visits, and at others are unbound or hold no node.
        has_nil: Whether a NIL sentinel was read as null.
    """

    types: frozenset[str]
    states: list[State]
    variables: list[str]
    unsteady: list[str]
    has_nil: bool


def kinds_in(snapshots: Sequence[Snapshot]) -> Iterator[Kind]:
    known: list[frozenset[str]] = []
    found = []
    # The largest go first, since a heap of one node does not show that its class is linked.
    for snapshot in sorted(snapshots, key=lambda each: -len(each.type_of)):
        families = whole_families(snapshot, known)
        for family in families:
            if not any(family.types <= types for types in known):
                kin = [types for types in known if types & family.types]
                known = [*(types for types in known if types not in kin), family.types.union(*kin)]
        found.append((snapshot, families, known))
    settled = [
        (snapshot, families if knew is known else whole_families(snapshot, known))
        for snapshot, families, knew in reversed(found)
    ]
    for types in known:
        kind = _kind(types, [state_of(snapshot, types, families) for snapshot, families in settled])
        if kind.variables or kind.unsteady:
            yield kind


def always_null(snapshots: Sequence[Snapshot]) -> list[str]:
    nulls = [[name for name, target in each.roots if target == NULL] for each in snapshots]
    return [name for name in nulls[0] if all(name in names for names in nulls)]


def state_of(snapshot: Snapshot, types: frozenset[str], families: Sequence[Family]) -> State:
    empty = Family(snapshot, NO_NODES, types, None, {}, {})
    family = next((each for each in families if each.types & types), empty)
    return State(family, dict(_variables(family)))


def _without_nil(state: State) -> State:
    family, values = state
    if not family.links or not (nil := nil_sentinels(family)).any():
        return state
    renumbered = np.append(np.where(nil, NULL, np.cumsum(~nil) - 1), NULL)
    values = {name: int(renumbered[node]) for name, node in values.items()}
    return State(family.restricted(~nil, None), values)


def _kind(types: frozenset[str], literal: Sequence[State]) -> Kind:
    states = list(map(_without_nil, literal))
    has_nil = any(map(is_not, states, literal))
    pointing = {name for state in states for name, node in state.values.items() if node != NULL}
    widest_first = sorted(states, key=lambda state: -len(state.values))
    names = dict.fromkeys(name for state in widest_first for name in state.values)
    steady = {name: all(name in s.values for s in states) for name in names if name in pointing}
    variables = [name for name in steady if steady[name]]
    return Kind(types, states, variables, [name for name in steady if not steady[name]], has_nil)


def _variables(family: Family) -> Iterator[tuple[str, int]]:
    """The variables, and the attributes of the objects that they hold, as nodes or NULL."""
    snapshot, objects = family.snapshot, family.objects
    classes = classes_of(snapshot.types)
    entered = set()

    def follow(path: str, target: int, depth: int) -> Iterator[tuple[str, int]]:
        node = int(objects.searchsorted(target))
        if target == NULL:
            yield path, NULL
        elif node < len(objects) and objects[node] == target:
            yield path, node
        elif target != VALUE and depth and classes.own[snapshot.type_of[target]]:
            if depth < _PATH_DEPTH and target in entered:
                return  # another variable holds it, and gives the shorter name
            rows = slice(snapshot.starts[target], snapshot.starts[target + 1])
            fields, targets = snapshot.field_of[rows], snapshot.target_of[rows]
            named = fields >= 0
            for field, inner in zip(fields[named].tolist(), targets[named].tolist(), strict=True):
                attribute = classes.as_written(snapshot.fields[field])
                yield from follow(f"{path}.{attribute}", inner, depth - 1)

    entered.update(target for _, target in snapshot.roots)
    for name, target in snapshot.roots:
        yield from follow(name, target, _PATH_DEPTH)
