"""Breadth-first search over a heap's strong references, fast on wide heaps and on long chains."""

import numpy as np
from numpy.typing import NDArray

from extractors.heap.arrays import spans
from extractors.heap.snapshot import NULL, WEAK, Snapshot
from ggsnn.graph import Ints

OPEN, CLOSED, GATED = 0, 1, 2
_WIDE = 48  # From so many objects on, a step in numpy is quicker than a loop.


class Graph:
    """A snapshot's rows. A weak reference leads nowhere."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.size = len(snapshot.type_of)
        self.starts = snapshot.starts
        self.lengths: Ints = np.diff(snapshot.starts)
        self.sources = np.arange(self.size, dtype=np.int32).repeat(self.lengths)
        self.targets = np.where(snapshot.field_of == WEAK, np.int32(NULL), snapshot.target_of)


class Walk:
    """Attributes:
    state: By object. NULL and VALUE index it too, and are closed.
    via: The row by which each object was reached, or NULL.
    depth: How many rows lead to it.
    """

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.state: NDArray[np.uint8] = np.full(graph.size + 2, OPEN, np.uint8)
        self.state[-2:] = CLOSED
        self.via = np.full(graph.size, NULL, np.int32)
        self.depth = np.zeros(graph.size, np.int32)

    def spread(self, frontier: Ints) -> Ints:
        """Close `frontier` and all the open objects that it reaches. Gives the rows to gates."""
        self.state[frontier] = CLOSED
        knocks = [frontier[:0]]
        while len(frontier):
            frontier, rows = (self._step if len(frontier) >= _WIDE else self._stroll)(frontier)
            knocks.append(rows)
        return np.concatenate(knocks)

    def _step(self, frontier: Ints) -> tuple[Ints, Ints]:
        graph = self.graph
        frontier = frontier[graph.lengths[frontier] > 0]
        rows, _ = spans(graph.starts[frontier], graph.lengths[frontier])
        states = self.state[graph.targets[rows]]
        knocks, rows = rows[states == GATED], rows[states == OPEN]
        reached = graph.targets[rows].astype(np.int64)
        self.via[reached[::-1]] = rows[::-1]
        first = self.via[reached] == rows
        reached = reached[first]
        self.state[reached] = CLOSED
        self.depth[reached] = self.depth[graph.sources[rows[first]]] + 1
        return reached, knocks

    def _stroll(self, frontier: Ints) -> tuple[Ints, Ints]:
        """Object by object, until the frontier is wide or comes to a large container."""
        starts, targets = self.graph.starts.data, self.graph.targets.data
        state, via, depth = self.state.data, self.via.data, self.depth.data
        level = frontier.tolist()
        knocks: list[int] = []
        while 0 < len(level) < _WIDE:
            onward: list[int] = []
            for place, source in enumerate(level):
                first, stop = starts[source], starts[source + 1]
                if stop - first > 4 * _WIDE:
                    reached, rows = self._step(np.array(level[place:]))
                    return _joined(onward, reached), _joined(knocks, rows)
                for row in range(first, stop):
                    if (found := state[target := targets[row]]) == OPEN:
                        state[target] = CLOSED
                        via[target] = row
                        depth[target] = depth[source] + 1
                        onward.append(target)
                    elif found == GATED:
                        knocks.append(row)
            level = onward
        return np.array(level, np.int64), np.array(knocks, np.int64)


def _joined(first: list[int], rest: Ints) -> Ints:
    return np.concatenate([np.array(first, np.int64), rest])
