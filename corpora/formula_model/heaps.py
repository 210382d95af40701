"""Random heaps that satisfy a formula."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

import numpy as np

from extractors.heap.arrays import Adjacency
from extractors.heap.families import whole_families
from extractors.heap.snapshot import NULL
from extractors.heap.wire import snapshot_of
from heapgnn.invariants.skeleton import Skeleton, contract
from heapgnn.invariants.states import State, state_of
from heapgnn.invariants.terms import NULL_TERM, OPEN_TERM, Links

LINKS = Links(("next",), ("left", "right"))

Ends = Mapping[str, str | None]
"""A formula, as the end of each term's list, or None for a tree. Any other term is null."""


class _Cell:
    pass


_CELLS = frozenset({f"{__name__}:{_Cell.__qualname__}"})


@dataclass
class Heap:
    """Attributes:
    cells: Each cell's fields.
    values: Each term's cell, or NULL.
    parts: The cells of each term's atom.
    """

    cells: list[dict[str, int]] = field(default_factory=list)
    values: dict[str, int] = field(default_factory=dict)
    parts: dict[str, range] = field(default_factory=dict)

    def value(self, term: str) -> int:
        return self.values.get(term, NULL)

    def skeleton(self, variables: Sequence[str]) -> Skeleton:
        edges = [(n, to) for n, cell in enumerate(self.cells) for to in cell.values() if to != NULL]
        graph = Adjacency(len(self.cells), *np.array(edges, np.int64).reshape(-1, 2).T)
        branching = ["next" not in cell for cell in self.cells]
        return contract(graph, branching, [*map(self.value, variables)]).skeleton

    def state(self, variables: Sequence[str]) -> State:
        """Built of Python objects, and read as the product reads a program's."""
        cells = [_Cell() for _ in self.cells]
        objects = [*cells, None]  # NULL indexes the last
        for cell, fields in zip(cells, self.cells, strict=True):
            vars(cell).update({name: objects[target] for name, target in fields.items()})
        snapshot = snapshot_of({name: objects[self.value(name)] for name in variables})
        return state_of(snapshot, _CELLS, whole_families(snapshot, [_CELLS]))


def satisfying(ends: Ends, rng: Random, emptiness: float, longest: int) -> Heap:
    """Each atom is empty with the given chance, and otherwise has up to `longest` cells."""
    heap = Heap()
    for term, end in ends.items():
        size = 0 if rng.random() < emptiness else rng.randint(1, longest)
        part = heap.parts[term] = range(len(heap.cells), len(heap.cells) + size)
        heap.cells += _tree(part, rng) if end is None else [{"next": cell + 1} for cell in part]
    closed = [cell for term, end in ends.items() if end != OPEN_TERM for cell in heap.parts[term]]
    anywhere = {term: rng.choice([NULL, *closed]) for term in ends}

    def start(term: str | None, passed: frozenset[str] = frozenset()) -> int:
        if term is None or term == NULL_TERM or term in passed:
            return NULL
        if heap.parts[term]:
            return heap.parts[term][0]
        return stop(term, passed | {term})

    def stop(term: str, passed: frozenset[str] = frozenset()) -> int:
        return anywhere[term] if ends[term] == OPEN_TERM else start(ends[term], passed)

    for term, end in ends.items():
        heap.values[term] = start(term)
        if end is not None and heap.parts[term]:
            heap.cells[heap.parts[term][-1]]["next"] = stop(term)
    return heap


def _tree(part: range, rng: Random) -> list[dict[str, int]]:
    cells: list[dict[str, int]] = []
    vacant: list[tuple[dict[str, int], str]] = []
    for number in part:
        if vacant:
            parent, side = vacant.pop(rng.randrange(len(vacant)))
            parent[side] = number
        cells.append(dict.fromkeys(LINKS.branches, NULL))
        vacant += [(cells[-1], side) for side in LINKS.branches]
    return cells
