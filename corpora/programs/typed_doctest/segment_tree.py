"""Range queries for any associative function."""
from __future__ import annotations

from collections.abc import Callable, Sequence


class SegmentTreeNode:
    def __init__(self, start, end, value, left=None, right=None) -> None:
        self.start: int = start
        self.end: int = end
        self.mid = (start + end) // 2
        self.value = value
        self.left = left
        self.right = right


class SegmentTree:
    """
    >>> tree = SegmentTree([2, 1, 5, 3, 4, 8], max)
    >>> tree.query(0, 3)
    5
    >>> tree.update(1, 7)
    >>> tree.query(0, 3)
    7
    """

    def __init__(self, values: Sequence[int], fn: Callable[[int, int], int]) -> None:
        self.fn = fn
        self.root = self._build(values, 0, len(values) - 1)

    def _build(self, values: Sequence[int], start: int, end: int) -> SegmentTreeNode:
        if start == end:
            return SegmentTreeNode(start, end, values[start])
        mid = (start + end) // 2
        low, high = self._build(values, start, mid), self._build(values, mid + 1, end)
        return SegmentTreeNode(start, end, self.fn(low.value, high.value), low, high)

    def update(self, index: int, value: int) -> None:
        path, node = [], self.root
        while node.start != node.end:
            path.append(node)
            node = node.left if index <= node.mid else node.right
        node.value = value
        for node in reversed(path):
            node.value = self.fn(node.left.value, node.right.value)

    def query(self, i: int, j: int, node: SegmentTreeNode | None = None) -> int:
        node = node or self.root
        if i <= node.start and node.end <= j:
            return node.value
        if j <= node.mid:
            return self.query(i, j, node.left)
        if i > node.mid:
            return self.query(i, j, node.right)
        return self.fn(self.query(i, j, node.left), self.query(i, j, node.right))


if __name__ == "__main__":
    import doctest

    doctest.testmod()
