"""What the network reads of a heap: the cells where something happens, whatever lies between."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from extractors.heap.arrays import Adjacency
from extractors.heap.snapshot import NULL

MOST_HEAPS = 8


class Skeleton(NamedTuple):
    """The cells that a variable points at or where lists join. Its size follows the variables.

    Attributes:
        values: Each term's cell, or NULL.
        onward: For a list cell, the next kept cell or NULL. For a tree cell, the nearest below.
        branching: Which cells are tree cells.
    """

    values: tuple[int, ...]
    onward: tuple[tuple[int, ...], ...]
    branching: tuple[bool, ...]

    def reached(self, cell: int) -> list[int]:
        """The cell and all that it leads to, nearest first, NULL included."""
        found = [cell]
        for each in found:
            if each != NULL:
                found += [target for target in self.onward[each] if target not in found]
        return found

    def cycle_entry(self, cell: int) -> int:
        last = self.reached(cell)[-1]
        return NULL if last == NULL or self.branching[last] else self.onward[last][0]

    def meeting(self, one: int, other: int) -> int:
        """The first cell that two lists to null share."""
        ahead = self.reached(other)
        if NULL not in ahead:
            return NULL
        return next((cell for cell in self.reached(one) if cell in ahead), NULL)

    def relations(self) -> Iterator[tuple[int, int, bool, bool, bool]]:
        """Of two terms: are they equal, does one lead to the other, and is the other null?"""
        for one, cell in enumerate(self.values):
            ahead = self.reached(cell)
            for other, target in enumerate(self.values):
                yield one, other, cell == target, target in ahead, target == NULL


class Contraction(NamedTuple):
    """A skeleton, the node that each of its cells is, and how many nodes it stands for."""

    skeleton: Skeleton
    nodes: list[int]
    size: int


def contract(graph: Adjacency, branching: Sequence[bool], values: Sequence[int]) -> Contraction:
    """The skeleton of what `values` reach."""
    starts, targets = graph.starts, graph.targets
    kept = dict.fromkeys(node for node in values if node != NULL)
    entered = bytearray(graph.size)
    reached = graph.spread(list(kept), bytearray(graph.size))
    for node in reached:
        if not branching[node] and starts[node] < starts[node + 1]:
            target = targets[starts[node]]
            if entered[target] or branching[target]:
                kept.setdefault(target)
            entered[target] = True

    cell_of = {node: cell for cell, node in enumerate(kept)}
    passed = bytearray(graph.size)
    onward = []
    for first in kept:
        between, found = [first], set()
        for node in between:
            for target in targets[starts[node] : starts[node + 1]]:
                if target in cell_of:
                    found.add(cell_of[target])
                elif not passed[target]:
                    passed[target] = True
                    between.append(target)
        onward.append(tuple(sorted(found)) if found or branching[first] else (NULL,))
    cells = tuple(cell_of.get(node, NULL) for node in values)
    skeleton = Skeleton(cells, tuple(onward), tuple(branching[node] for node in kept))
    return Contraction(skeleton, list(kept), len(reached))


def with_junctions(skeletons: Sequence[Skeleton]) -> list[Skeleton]:
    """With a further term for each cell that an existential might name.

    One name must mean one cell in every heap, so a candidate is where a variable's list enters a
    cycle or meets another's. It is kept if in some heap no earlier term points there, or if the
    list ends in a cycle only sometimes.
    """
    distinct = list(dict.fromkeys(skeletons))
    variables = [list(cells) for cells in zip(*(s.values for s in distinct), strict=True)]
    entries = [list(map(Skeleton.cycle_entry, distinct, cells)) for cells in variables]
    unnamed = [set(range(len(s.onward))).difference(s.values) for s in distinct]
    pairs = combinations(variables, 2) if any(unnamed) else ()
    meetings = [list(map(Skeleton.meeting, distinct, *pair)) for pair in pairs]

    def named_by(cells: list[int]) -> int:
        return sum(cell in free for cell, free in zip(cells, unnamed, strict=True))

    chosen: list[list[int]] = []
    while named_by(best := max(entries + meetings, key=named_by)):
        chosen.append(best)
        for cell, free in zip(best, unnamed, strict=True):
            free.discard(cell)
    for cells, entry in zip(variables, entries, strict=True):
        sometimes = cells.count(NULL) < entry.count(NULL) < len(entry)
        if sometimes and entry not in variables + chosen:
            chosen.append(entry)
    extended = {
        skeleton: skeleton._replace(values=(*skeleton.values, *(cells[row] for cells in chosen)))
        for row, skeleton in enumerate(distinct)
    }
    return [extended[skeleton] for skeleton in skeletons]


def most_telling(skeletons: Iterable[Skeleton]) -> list[Skeleton]:
    """A bounded sample, in which each heap shows the most relations that those before do not."""
    unseen = {skeleton: set(skeleton.relations()) for skeleton in dict.fromkeys(skeletons)}
    if len(unseen) <= MOST_HEAPS:
        return list(unseen)
    chosen: list[Skeleton] = []
    while len(chosen) < MOST_HEAPS:
        chosen.append(max(unseen, key=lambda skeleton: len(unseen[skeleton])))
        shown = unseen.pop(chosen[-1])
        for relations in unseen.values():
            relations -= shown
    return chosen
