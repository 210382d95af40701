class Node:
    def __init__(self, key):
        self.key, self.copies, self.dead, self.left, self.right = key, 1, False, None, None


class Bag:
    def __init__(self):
        self.root, self.size = None, 0

    def __len__(self):
        return self.size

    def add(self, key):
        self.root = self._add(self.root, key)
        self.size += 1

    def _add(self, node, key):
        if node is None:
            return Node(key)
        if key == node.key:
            node.copies += 1
        elif key < node.key:
            node.left = self._add(node.left, key)
        else:
            node.right = self._add(node.right, key)
        return node


class Cell:
    def __init__(self, value, next):
        self.value, self.next, self.gone = value, next, False


class Lazy:
    def __init__(self):
        self.head, self.length = None, 0

    def push(self, value):
        self.head = Cell(value, self.head)
        self.length += 1

    def discard(self):
        self.head.next.gone = True
        self.length -= 1


class Tickets:
    def __init__(self):
        self.top, self.count = None, 0

    def issue(self):
        self.count += 1
        self.top = Cell(self.count, self.top)

    def serve(self):
        self.top = self.top.next


bag, lazy, tickets = Bag(), Lazy(), Tickets()
for key in (3, 1, 4, 5, 9, 1, 3):
    bag.add(key)
    lazy.push(key)
    tickets.issue()
lazy.discard()
tickets.serve()
