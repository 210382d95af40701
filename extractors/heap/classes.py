"""What a snapshot's classes are to each other: which may be nodes, and which are related."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from extractors.heap.arrays import components
from extractors.heap.links import Route
from extractors.heap.snapshot import Kind, TypeInfo

# Their classes are containers or abstract bases: never a node, nor a reason to call two related.
_GENERIC_MODULES = frozenset(
    {"builtins", "abc", "typing", "typing_extensions", "enum", "weakref", "_weakrefset"}
    | {"collections", "collections.abc", "_collections", "_collections_abc"}
)
_ROUTES = {
    Kind.SEQUENCE: Route.SEQUENCE,
    Kind.TUPLE: Route.TUPLE,
    Kind.MAPPING: Route.MAPPING,
    Kind.SET: Route.SET,
    Kind.WEAK: Route.WEAK,
}
_MANGLED = re.compile(r"_(\w+?)(__\w*[^_]_?)")


def _is_generic(info: TypeInfo) -> bool:
    return info.module in _GENERIC_MODULES and not info.watched


class Classes:
    """Arrays over a snapshot's types. One further entry, `variables`, is the type of a root.

    Attributes:
        own: Whether instances may be nodes or holders.
        passable: Whether a link may lead through an instance, as through a list or a WeakSet.
        route: The `Route` flag that passing through an instance sets.
        lineage: An id that classes share when they have a base in common.
    """

    def __init__(self, types: Sequence[TypeInfo]) -> None:
        self.types = types
        self.variables = len(types)
        self.keys = [f"{info.module}:{info.name}" for info in types]
        own = [not _is_generic(t) and t.kind not in (Kind.OTHER, Kind.WEAK) for t in types]
        passable = [
            t.kind in _ROUTES or (t.kind is Kind.INSTANCE and _is_generic(t)) for t in types
        ]
        self.own = np.array([*own, False])
        self.passable = np.array([*passable, False])
        self.route = np.array([*(int(_ROUTES.get(t.kind, 0)) for t in types), 0])
        self.plain = np.array(
            [*(t.module == "builtins" and t.name in ("list", "tuple") for t in types), False]
        )
        pairs = [(index, base) for index in range(len(types)) for base in self._bases(index)]
        self.lineage = components(len(types) + 1, *np.array(pairs, np.int64).reshape(-1, 2).T)
        self._manglers = {info.name.rpartition(".")[2].lstrip("_") for info in types}

    def _bases(self, index: int) -> list[int]:
        return [base for base in self.types[index].bases if not _is_generic(self.types[base])]

    def ancestry(self, index: int) -> list[TypeInfo]:
        """A class and then its bases, less the generic ones."""
        return [self.types[each] for each in (index, *self._bases(index))]

    def kin(self, uses: Sequence[tuple[int, int, int]]) -> list[tuple[int, int]]:
        """Of the (class, field, class) links in a heap, the pairs of classes that mix as nodes.

        A common base is not enough, since a car and its engine may both be models. Then some
        field must also lead to more than one subclass, or the two must link both ways.
        """
        lineage = self.lineage.tolist()
        leads_to: dict[tuple[int, int], set[int]] = defaultdict(set)
        related: dict[tuple[int, int], set[int]] = defaultdict(set)
        for source, field, target in uses:
            leads_to[source, field].add(target)
            if lineage[source] == lineage[target]:
                related[lineage[source], field].add(target)
        mixed = {line for (line, _), targets in related.items() if len(targets) > 1}
        linked = {(source, target) for source, _, target in uses}

        fields: dict[int, set[int]] = defaultdict(set)
        for source, field in leads_to:
            fields[source].add(field)

        def are_kin(source: int, field: int, target: int) -> bool:
            if {source, target} & leads_to.get((target, field), set()):
                return True
            if field in (alike := fields[source] & fields[target]) and len(alike) > 1:
                return True
            inherits = source in self.types[target].bases or target in self.types[source].bases
            mixes = lineage[source] in mixed or (target, source) in linked or inherits
            return lineage[source] == lineage[target] and mixes

        kin = {use for use in uses if are_kin(*use)}
        # What stands in a link's place and leads back to no node is a leaf, whatever its class.
        links = {(kind, field) for source, field, target in kin for kind in (source, target)}
        nodes = {kind for kind, _ in links}
        inner = nodes | {source for source, target in linked if target in nodes}
        inner.update(self.passable.nonzero()[0].tolist())
        kin.update(use for use in uses if use[:2] in links and use[2] not in inner)
        return [(source, target) for source, _, target in kin]

    def as_written(self, attribute: str) -> str:
        """An attribute's name in the source: `__next` for `_Node__next`."""
        match = _MANGLED.fullmatch(attribute)
        return match[2] if match and match[1] in self._manglers else attribute


@lru_cache(maxsize=64)
def classes_of(types: tuple[TypeInfo, ...]) -> Classes:
    return Classes(types)
