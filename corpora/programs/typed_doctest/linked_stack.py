"""A last-in, first-out stack on linked nodes."""
from __future__ import annotations

from collections.abc import Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Node(Generic[T]):
    def __init__(self, data: T) -> None:
        self.data = data
        self.next: Node[T] | None = None


class LinkedStack(Generic[T]):
    """
    >>> stack = LinkedStack()
    >>> for letter in "stack":
    ...     stack.push(letter)
    >>> len(stack), stack.pop(), "".join(stack)
    (5, 'k', 'cats')
    """

    def __init__(self) -> None:
        self.top: Node[T] | None = None

    def __iter__(self) -> Iterator[T]:
        node = self.top
        while node:
            yield node.data
            node = node.next

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def push(self, item: T) -> None:
        node = Node(item)
        node.next = self.top
        self.top = node

    def pop(self) -> T:
        if self.top is None:
            raise IndexError("pop from empty stack")
        node, self.top = self.top, self.top.next
        return node.data


if __name__ == "__main__":
    from doctest import testmod

    testmod()
