from __future__ import annotations
from typing import Generic, TypeVar
T = TypeVar("T")


class DoubleLinkedListNode(Generic[T]):
    def __init__(self, key: T | None):
        self.key = key
        self.next: DoubleLinkedListNode[T] | None = None
        self.prev: DoubleLinkedListNode[T] | None = None


class DoubleLinkedList(Generic[T]):
    def __init__(self) -> None:
        self.head: DoubleLinkedListNode[T] = DoubleLinkedListNode(None)
        self.rear: DoubleLinkedListNode[T] = DoubleLinkedListNode(None)
        self.head.next, self.rear.prev = self.rear, self.head

    def add(self, node: DoubleLinkedListNode[T]) -> None:
        previous = self.rear.prev
        assert previous is not None
        previous.next, node.prev = node, previous
        self.rear.prev, node.next = node, self.rear


def remembered(func):
    order, cache = DoubleLinkedList(), {}

    def inner(n):
        if n not in cache:
            cache[n] = func(n)
            order.add(DoubleLinkedListNode(n))
        return cache[n]
    return inner


@remembered
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
print(fib(9))
