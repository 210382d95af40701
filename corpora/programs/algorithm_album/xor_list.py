class Node:
    def __init__(self, value):
        self.value = value
        self.both = 0


class XorList:
    def __init__(self):
        self.head = self.tail = 0
        self.memory = {}

    def add(self, value):
        node = Node(value)
        self.memory[id(node)] = node
        node.both = self.tail
        if self.tail:
            self.memory[self.tail].both ^= id(node)
        else:
            self.head = id(node)
        self.tail = id(node)
items = XorList()
for n in range(5):
    items.add(n)
