class Node:
    def __init__(self, value):
        self.value, self.next, self.prev, self.parent = value, None, None, None


class Singly:
    def __init__(self):
        self.head = self.tail = None

    def push(self, value):
        node = Node(value)
        node.next, self.head = self.head, node


class Doubly:
    def __init__(self):
        self.head = None

    def push(self, value):
        node = Node(value)
        node.next = self.head
        if self.head:
            self.head.prev = node
        self.head = node


class CircularQueue:
    """Bounded, and no ring."""

    def __init__(self):
        self.head = self.tail = None

    def push(self, value):
        node = Node(value)
        if self.tail:
            self.tail.next = node
        else:
            self.head = node
        self.tail = node


for items in (Singly(), Doubly(), CircularQueue()):
    for value in range(4):
        items.push(value)
