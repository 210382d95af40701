"""A list on a ring with a dummy header node."""
from abstractcollection import AbstractCollection
from node import TwoWayNode


class LinkedList(AbstractCollection):
    def __init__(self, source=()):
        self.head = TwoWayNode(None)
        self.head.previous = self.head.next = self.head
        AbstractCollection.__init__(self, source)

    def __iter__(self):
        cursor = self.head.next
        while cursor != self.head:
            yield cursor.data
            cursor = cursor.next

    def add(self, item):
        new = TwoWayNode(item, self.head.previous, self.head)
        self.head.previous.next = new
        self.head.previous = new
        self.size += 1

    def pop(self):
        old = self.head.previous
        old.previous.next = self.head
        self.head.previous = old.previous
        self.size -= 1
        return old.data


if __name__ == "__main__":
    lyst = LinkedList("abcdef")
    print(lyst.pop(), lyst)
