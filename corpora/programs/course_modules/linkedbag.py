"""An unordered collection on a chain of nodes."""
from abstractcollection import AbstractCollection
from node import Node


class LinkedBag(AbstractCollection):
    def __init__(self, source=()):
        self.items = None
        AbstractCollection.__init__(self, source)

    def __iter__(self):
        cursor = self.items
        while cursor is not None:
            yield cursor.data
            cursor = cursor.next

    def add(self, item):
        self.items = Node(item, self.items)
        self.size += 1

    def remove(self, item):
        probe, trailer = self.items, None
        while probe is not None and probe.data != item:
            trailer, probe = probe, probe.next
        if probe is None:
            raise KeyError(item)
        if trailer is None:
            self.items = probe.next
        else:
            trailer.next = probe.next
        self.size -= 1


if __name__ == "__main__":
    bag = LinkedBag(range(7))
    bag.remove(6)
    bag.remove(2)
    print(bag)
