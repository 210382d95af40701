class Node:
    def __init__(self, value):
        self.value, self.next, self.prev = value, None, None

    def get_next(self):
        return self.next

    def set_next(self, node):
        self.next = node

    def set_prev(self, node):
        self.prev = node


class Deque:
    def __init__(self):
        self.first = self.last = None

    def add(self, value):
        node = Node(value)
        if self.last:
            self.last.set_next(node)
            node.set_prev(self.last)
        else:
            self.first = node
        self.last = node

    def insert_second(self, value):
        node = Node(value)
        node.set_next(self.first.get_next())  # HG201 Deque.insert_second
        node.set_prev(self.first)
        self.first.set_next(node)

    def clear(self):
        self.first = None  # HG204 Deque.clear


def exercise(count):
    items = Deque()
    for value in range(count):
        items.add(value)
    return items


exercise(3).insert_second(9)
exercise(2).clear()
