"""The nodes of one kin in one heap, and the structures that they form."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from extractors.heap.snapshot import NULL
from heapgnn.faults import vocabulary
from heapgnn.faults.heap import UNREAD, Heap, Value
from heapgnn.faults.kinds import Kin

Edge = tuple[int, int]


class Nodes:
    """A link to a NIL sentinel, or to anything but a node, counts as null.

    Args:
        twins: Two fields that both lead to a NIL at every leaf, where the structure has one.
    """

    def __init__(self, heap: Heap, kin: Kin, twins: tuple[str, str] | None = None) -> None:
        self.heap = heap
        self.kin = kin
        self.all = {address for address, kind in heap.kind.items() if kind in kin.types}
        self._rows = {address: row for address, row in heap.rows.items() if address in self.all}
        for nil in self._nils(twins):
            self.all.discard(nil)
            del self._rows[nil]
        self._steps: dict[str, dict[int, int]] = {}
        self._links: dict[str, dict[int, Sequence[int]]] = {}
        self._edges: dict[str, set[Edge]] = {}

    def step(self, name: str) -> dict[int, int]:
        """Where a plain field leads, from each node that was read."""
        if name not in self._steps:
            nodes = self.all
            # A list of a length that was never stored to may be a taller node of a skip list.
            unknown = self.heap.items.keys() - self.heap.rows.keys() if self.kin.is_cells else ()
            self._steps[name] = {
                node: value if value in nodes else NULL
                for node, row in self._rows.items()
                if (value := row.get(name)) != UNREAD and value not in unknown
            }
        return self._steps[name]

    def link(self, name: str) -> dict[int, Sequence[int]]:
        """Where any field leads, from each node for which that is known."""
        if name not in self._links:
            if self.kin.links.get(name):
                found = (
                    (node, self.within(row.get(name, NULL))) for node, row in self._rows.items()
                )
                self._links[name] = {node: ends for node, ends in found if ends is not None}
            else:
                steps = self.step(name).items()
                self._links[name] = {node: () if end == NULL else (end,) for node, end in steps}
        return self._links[name]

    def edges(self, name: str) -> set[Edge]:
        if name not in self._edges:
            if self.kin.links.get(name):
                found = {(node, end) for node, ends in self.link(name).items() for end in ends}
            else:
                found = {edge for edge in self.step(name).items() if edge[1] != NULL}
            self._edges[name] = found
        return self._edges[name]

    def within(self, container: Value) -> list[int] | None:
        """The nodes in a container, or None where it was not read."""
        if not self.heap.is_container(container):
            return []
        contents = self.heap.contents(container)
        if not self.heap.whole and any(
            item == UNREAD or (item not in self.all and self._is_unread(item)) for item in contents
        ):
            return None
        return [item for item in contents if item in self.all]

    def pointer(self, holder: int, name: str) -> int:
        value = self.heap.rows[holder].get(name, NULL)
        return value if value in self.all else NULL

    def reach(self, starts: Iterable[int], names: Sequence[str]) -> tuple[list[int], bool]:
        """The nodes that the links lead to, in order, and whether all of them were read."""
        order = list(dict.fromkeys(starts))
        seen = {NULL, *order}
        whole = True
        steps = [self.step(name) for name in names if not self.kin.links.get(name)]
        links = [self.link(name) for name in names if self.kin.links.get(name)]
        for node in order:
            for step in steps:
                end = step.get(node)
                if end is None:
                    whole = False
                elif end not in seen:
                    seen.add(end)
                    order.append(end)
            for link in links:
                whole &= node in link
                for end in link.get(node, ()):
                    if end not in seen:
                        seen.add(end)
                        order.append(end)
        return order, whole

    def leaves_by_target(self, first: str, second: str) -> Counter[int]:
        """For each childless node, how many nodes point at it with both fields."""
        rows = self._rows
        twice = Counter(
            end
            for node, row in rows.items()
            if (end := row.get(first)) == row.get(second) and end != node and end in rows
        )
        onward = [name for name in self.kin.scalars if not vocabulary.is_parent(name)]
        return Counter({n: count for n, count in twice.items() if self._ends(n, *onward)})

    def _is_unread(self, item: Value) -> bool:
        return self.heap.is_container(item) and item not in self.heap.items

    def _ends(self, node: int, *names: str) -> bool:
        row = self._rows[node]
        return all(row.get(name) == node or row.get(name) not in self.all for name in names)

    def _nils(self, twins: tuple[str, str] | None) -> Collection[int]:
        types, rows = self.heap.recording.types, self._rows
        named = {k for k in self.kin.types if vocabulary.mentions(types[k].name, vocabulary.NIL)}
        found = set()
        if named and named != self.kin.types:
            onward = [name for name in self.kin.scalars if not vocabulary.is_parent(name)]
            found = {n for n in rows if self.heap.kind[n] in named and self._ends(n, *onward)}
        if twins:
            arrivals = Counter(row.get(name) for n, row in rows.items() for name in twins)
            childless = [node for node in rows if self._ends(node, *twins)]
            is_empty = len(childless) == len(self.all)
            found.update(node for node in childless if is_empty or arrivals[node] > 1)
        return found


@dataclass(eq=False)
class Instance:
    """One structure in one heap.

    Attributes:
        holder: The object that holds it, or NULL for all the nodes that only variables hold.
        firsts: The nodes that the holder starts from.
        whole: Whether every member was read.
        remainder: The node that a function for removing has just returned.
        forward: The links by which the members were reached from `firsts`, in order.
    """

    nodes: Nodes
    holder: int
    firsts: list[int]
    members: list[int]
    whole: bool
    forward: tuple[str, ...] = ()
    remainder: int = NULL
    inside: set[int] = field(init=False)
    _edges: dict[str, set[Edge]] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        self.inside = set(self.members)

    def edges(self, name: str) -> set[Edge]:
        edges = self.nodes.edges(name)
        if len(self.inside) == len(self.nodes.all):
            return edges
        if name not in self._edges:
            self._edges[name] = {edge for edge in edges if edge[0] in self.inside}
        return self._edges[name]
