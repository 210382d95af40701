from __future__ import annotations

from random import Random

_rng = Random(1)


class Node:
    """A search tree by value and a heap by priority."""

    def __init__(self, value: int) -> None:
        self.value = value
        self.prior = _rng.random()
        self.left: Node | None = None
        self.right: Node | None = None


def split(root: Node | None, value: int) -> tuple[Node | None, Node | None]:
    if root is None:
        return None, None
    if value <= root.value:
        low, root.left = split(root.left, value)
        return low, root
    root.right, high = split(root.right, value)
    return root, high


def merge(low: Node | None, high: Node | None) -> Node | None:
    if not low or not high:
        return low or high
    if low.prior < high.prior:
        low.right = merge(low.right, high)
        return low
    high.left = merge(low, high.left)
    return high


def insert(root: Node | None, value: int) -> Node | None:
    """
    >>> root = None
    >>> for value in (5, 3, 8, 1, 9, 4, 7, 2):
    ...     root = insert(root, value)
    >>> inorder(root)
    [1, 2, 3, 4, 5, 7, 8, 9]
    """
    low, high = split(root, value)
    return merge(merge(low, Node(value)), high)


def inorder(root: Node | None) -> list[int]:
    return [*inorder(root.left), root.value, *inorder(root.right)] if root else []


if __name__ == "__main__":
    import doctest

    doctest.testmod()
