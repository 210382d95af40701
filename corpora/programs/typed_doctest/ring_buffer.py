"""A bounded queue on a ring of slots that is allocated once."""
from __future__ import annotations

from typing import Any


class RingQueue:
    """
    >>> queue = RingQueue(5)
    >>> for number in range(4):
    ...     queue.enqueue(number)
    >>> queue.dequeue(), queue.dequeue()
    (0, 1)
    """

    def __init__(self, capacity: int = 6) -> None:
        first = last = Slot()
        for _ in range(capacity - 1):
            slot = Slot()
            last.next_slot = slot
            slot.previous_slot = last
            last = slot
        last.next_slot = first
        first.previous_slot = last
        self.front = self.rear = first

    def enqueue(self, item: Any) -> None:
        if self.rear.next_slot is self.front:
            raise OverflowError("queue is full")
        self.rear.item = item
        self.rear = self.rear.next_slot

    def dequeue(self) -> Any:
        if self.front is self.rear:
            raise IndexError("queue is empty")
        self.front = self.front.next_slot
        return self.front.previous_slot.item


class Slot:
    def __init__(self) -> None:
        self.item: Any = None
        self.next_slot: Slot | None = None
        self.previous_slot: Slot | None = None


if __name__ == "__main__":
    import doctest

    doctest.testmod()
