"""A self-organising list: each item found moves to the front."""
from __future__ import annotations


class Item:
    def __init__(self, key: str) -> None:
        self.key = key
        self.previous: Item | None = None
        self.next: Item | None = None


class MoveToFront:
    """
    >>> table = MoveToFront("abcdef")
    >>> [table.access(key) for key in "ffcaf"]
    [5, 0, 3, 2, 2]
    """

    def __init__(self, keys: str) -> None:
        self.head: Item | None = None
        self.tail: Item | None = None
        for key in reversed(keys):
            self._prepend(Item(key))

    def _prepend(self, item: Item) -> None:
        item.previous, item.next = None, self.head
        if self.head is None:
            self.tail = item
        else:
            self.head.previous = item
        self.head = item

    def access(self, key: str) -> int:
        item, rank = self.head, 0
        while item is not None and item.key != key:
            item, rank = item.next, rank + 1
        if item is None:
            raise KeyError(key)
        if item.previous is not None:
            item.previous.next = item.next
            if item.next is None:
                self.tail = item.previous
            else:
                item.next.previous = item.previous
            self._prepend(item)
        return rank


if __name__ == "__main__":
    import doctest

    doctest.testmod()
