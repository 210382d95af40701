"""From the snapshots of a line's visits to the pointer variables over each kind of node."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from extractors.heap.arrays import marked
from extractors.heap.classes import classes_of
from extractors.heap.families import whole_families
from extractors.heap.links import NO_NODES, Family
from extractors.heap.sentinels import nil_sentinels
from extractors.heap.snapshot import NULL, VALUE, Snapshot
from ggsnn.graph import Mask

_PATH_DEPTH = 2  # as in `self.items.head`
_HOLDER = VALUE - 1


class State(NamedTuple):
    """One heap.

    Attributes:
        family: The nodes of one kind.
        values: Each variable's node or NULL. Anything lower is neither.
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


def _kind(types: frozenset[str], literal: Sequence[State]) -> Kind:
    widest_first = sorted(literal, key=lambda state: -len(state.values))
    pointing = {name for state in literal for name, node in state.values.items() if node >= 0}
    names = dict.fromkeys(n for state in widest_first for n in state.values if n in pointing)
    columns = {name: [_value(state, name) for state in literal] for name in names}
    variables = [name for name in names if min(columns[name]) >= NULL]
    states, has_nil = [], False
    for row, ((family, _), nil) in enumerate(zip(literal, _nil_nodes(literal), strict=True)):
        renumbered = np.append(np.where(nil, NULL, np.cumsum(~nil) - 1), NULL)
        values = {name: int(renumbered[columns[name][row]]) for name in variables}
        states.append(State(family.restricted(~nil, None) if nil.any() else family, values))
        has_nil |= bool(nil.any())
    unsteady = [name for name in names if name not in variables]
    pointers = [name for name in variables if any(s.values[name] != NULL for s in states)]
    return Kind(types, states, pointers, unsteady, has_nil)


def _value(state: State, name: str) -> int:
    """An attribute that was never set counts as null, as under `class Stack: top = None`."""
    is_held = state.values.get(name.rpartition(".")[0]) == _HOLDER
    return state.values.get(name, NULL if is_held else VALUE)


def _nil_nodes(states: Sequence[State]) -> list[Mask]:
    """An empty tree does not show that its one node is the sentinel, but the other heaps do."""
    families = [state.family for state in states]
    evident = [nil_sentinels(f) if f.links else np.zeros(f.size, np.bool_) for f in families]
    addresses = [family.snapshot.addresses[family.objects] for family in families]
    known = np.unique(np.concatenate(list(map(np.extract, evident, addresses))))
    if not len(known):
        return evident
    found = []
    for family, nil, own in zip(families, evident, addresses, strict=True):
        sources, targets = family.edges(tuple(family.links))
        found.append(
            nil | (np.isin(own, known) & ~marked(family.size, sources[sources != targets]))
        )
    return found


def _variables(family: Family) -> Iterator[tuple[str, int]]:
    """The variables, and the attributes of the objects that they hold."""
    snapshot, objects = family.snapshot, family.objects
    classes = classes_of(snapshot.types)
    entered = {target for _, target in snapshot.roots}

    def follow(path: str, target: int, depth: int) -> Iterator[tuple[str, int]]:
        node = int(objects.searchsorted(target))
        if target == NULL:
            yield path, NULL
        elif node < len(objects) and objects[node] == target:
            yield path, node
        elif target == VALUE or not depth or not classes.own[snapshot.type_of[target]]:
            yield path, VALUE
        elif depth == _PATH_DEPTH or target not in entered:  # else it has a shorter name
            yield path, _HOLDER
            rows = slice(snapshot.starts[target], snapshot.starts[target + 1])
            fields, targets = snapshot.field_of[rows], snapshot.target_of[rows]
            named = fields >= 0
            for field, inner in zip(fields[named].tolist(), targets[named].tolist(), strict=True):
                attribute = classes.as_written(snapshot.fields[field])
                yield from follow(f"{path}.{attribute}", inner, depth - 1)

    for name, target in snapshot.roots:
        yield from follow(name, target, _PATH_DEPTH)
