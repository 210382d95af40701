"""The small graph that the network reads for one family of classes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from extractors.source.class_graph import ClassGraph
from extractors.source.schema import OWN_KIND, CodeEdge, CodeGraph, Fact, Kind, Relation

_Adjacency = dict[int, list[tuple[CodeEdge | Relation, int]]]

HOLDING = (Relation.HOLDS, Relation.HOLDS_MANY, Relation.SEEMS_TO_HOLD)
_MOST_FUNCTIONS = 16
_MOST_NEIGHBOURS = 24
_MOST_PLAIN_FIELDS = 12
_MOST_VIEWS = 24  # in one file
_USES_BY_WEIGHT = (Relation.FOLLOWS, Relation.STORES, Relation.LOADS)


@dataclass(frozen=True, eq=False)
class Slice:
    """A family's classes come first, then its fields that may hold objects, then their context.

    Attributes:
        classes: How many classes the family has.
        choices: How many nodes an answer may name: those classes and those fields.
        keeper: The class that holds and links the nodes, where the slice shows just one.
    """

    graph: CodeGraph
    classes: int
    choices: int
    keeper: str | None

    def pairs(self, *relations: Relation) -> list[tuple[int, int]]:
        return [(source, target) for source, kind, target in self.graph.edges if kind in relations]

    @cached_property
    def owner(self) -> dict[int, int]:
        """The class of each field."""
        return {field: cls for cls, field in self.pairs(Relation.HAS_FIELD)}

    def fields_of(self, cls: int) -> list[int]:
        """The fields that an instance of the class, or of a subclass, may have."""
        upward = self.pairs(Relation.INHERITS)
        below = _reach([cls], [(base, subclass) for subclass, base in upward])
        related = _reach(below, upward)
        return [node for node in range(self.classes, self.choices) if self.owner[node] in related]

    @cached_property
    def evidence(self) -> int:
        """How much the file shows of the family."""
        return sum(len(node.facts) for node in self.graph.nodes[self.classes : self.choices])


def slices(module: ClassGraph) -> Iterator[Slice]:
    """The slices of each family that the file defines or fills, and that may hold objects.

    Several classes may build different structures from one node class. Each gets its own slice.
    """
    whole, views_left = _Cutter(module.graph), _MOST_VIEWS
    nodes = module.graph.nodes
    for family in module.families:
        links = whole.fields(family, plain=False)
        is_defined = any(Fact.IMPORTED not in nodes[cls].facts for cls in family)
        is_filled = any(Fact.SET_BY_THIS_FILE in nodes[field].facts for field in links)
        if not links or not (is_defined or is_filled):
            continue
        keepers = whole.keepers(family)
        if 1 < len(keepers) <= views_left:
            views_left -= len(keepers)
            for keeper in keepers:
                yield _Cutter(module.as_used_by(keeper, keepers)).cut(family, nodes[keeper].name)
        else:
            yield whole.cut(family, nodes[keepers[0]].name if len(keepers) == 1 else None)


class _Cutter:
    def __init__(self, graph: CodeGraph) -> None:
        self._nodes = graph.nodes
        self._outgoing: _Adjacency = defaultdict(list)
        self._incoming: _Adjacency = defaultdict(list)
        for source, kind, target in graph.edges:
            self._outgoing[source].append((kind, target))
            self._incoming[target].append((kind, source))

    def _sources(self, targets: Iterable[int], *kinds: Relation) -> list[int]:
        return [node for each in targets for kind, node in self._incoming[each] if kind in kinds]

    def fields(self, family: list[int], *, plain: bool) -> list[int]:
        return [
            node
            for cls in family
            for kind, node in self._outgoing[cls]
            if kind is Relation.HAS_FIELD
            and (Fact.HOLDS_NO_OBJECTS in self._nodes[node].facts) == plain
        ]

    def keepers(self, family: list[int]) -> list[int]:
        """The classes that point at a member of the family, and store members in each other."""
        roots = self._sources(family, Relation.HOLDS, Relation.SEEMS_TO_HOLD)
        holders = self._sources(roots, Relation.HAS_FIELD)
        holders += self._sources(holders, Relation.INHERITS)
        links = (f for f in self.fields(family, plain=False) if self._nodes[f].facts & OWN_KIND)
        return sorted(
            set(holders).intersection(self._sources(links, Relation.MAINTAINS)) - set(family)
        )

    def cut(self, family: list[int], keeper: str | None) -> Slice:
        links = self.fields(family, plain=False)
        own = dict.fromkeys(family + links)
        adjacent = [n for field in links for _, n in self._outgoing[field] + self._incoming[field]]
        neighbours = [
            node
            for node in dict.fromkeys(self._sources(family, *HOLDING) + adjacent)
            if node not in own and self._nodes[node].kind != Kind.FUNCTION
        ][:_MOST_NEIGHBOURS]
        users = [function for kind in _USES_BY_WEIGHT for function in self._sources(links, kind)]
        kept = dict.fromkeys(
            [
                *own,
                *self.fields(family, plain=True)[:_MOST_PLAIN_FIELDS],
                *neighbours,
                *self._sources(neighbours, Relation.HAS_FIELD),
                *list(dict.fromkeys(users))[:_MOST_FUNCTIONS],
            ]
        )
        number = {node: at for at, node in enumerate(kept)}
        edges = [
            (number[source], kind, number[target])
            for source in kept
            for kind, target in self._outgoing[source]
            if target in number
        ]
        return Slice(
            CodeGraph([self._nodes[node] for node in kept], edges), len(family), len(own), keeper
        )


def _reach(start: list[int], steps: list[tuple[int, int]]) -> list[int]:
    found = list(start)
    for node in found:
        found += [target for source, target in steps if source == node and target not in found]
    return found
