"""Weight of a minimum spanning tree."""
from __future__ import annotations

import heapq


class Vertex:
    def __init__(self, label: int) -> None:
        self.label = label
        self.neighbors: list[tuple[Vertex, int]] = []

    def __lt__(self, other: Vertex) -> bool:
        return self.label < other.label


def connect(first: Vertex, second: Vertex, weight: int) -> None:
    first.neighbors.append((second, weight))
    second.neighbors.append((first, weight))


def prim(start: Vertex) -> int:
    """
    >>> graph = [Vertex(n) for n in range(5)]
    >>> for a, b, w in [(0, 1, 2), (1, 2, 3), (0, 2, 9), (2, 3, 1), (3, 4, 4), (4, 0, 8)]:
    ...     connect(graph[a], graph[b], w)
    >>> prim(graph[0])
    10
    """
    seen: set[Vertex] = set()
    heap, total = [(0, start)], 0
    while heap:
        cost, vertex = heapq.heappop(heap)
        if vertex in seen:
            continue
        seen.add(vertex)
        total += cost
        for other, weight in vertex.neighbors:
            heapq.heappush(heap, (weight, other))
    return total


if __name__ == "__main__":
    import doctest

    doctest.testmod()
