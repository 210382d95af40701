from __future__ import annotations
from dataclasses import dataclass


@dataclass
class Node:
    value: int
    left: Node | None = None
    right: Node | None = None


def total(node: Node | None) -> int:
    """
    >>> total(Node(1, Node(2, Node(4)), Node(3)))
    10
    """
    return node.value + total(node.left) + total(node.right) if node else 0


if __name__ == "__main__":
    import doctest
    doctest.testmod()
