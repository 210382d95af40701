from itertools import pairwise


class Node:
    def __init__(self, value):
        self.value, self.next = value, None


class Chain:
    def __init__(self):
        self.head = self.tail = None
        self.size = 0

    def append(self, value):
        node = Node(value)
        if self.tail:
            self.tail.next = node
        else:
            self.head = node
        self.tail = node
        self.size += 1

    def join_to(self, position):
        node = self.head
        for _ in range(position):
            node = node.next
        self.tail.next = node

    def cut(self):
        self.tail.next = None


def build(values, position):
    nodes = [Node(value) for value in values]
    for node, after in pairwise(nodes):
        node.next = after
    if position >= 0:
        nodes[-1].next = nodes[position]
    return nodes[0]


for position in (2, 0, 4):
    chain = Chain()
    for value in range(5):
        chain.append(value)
    chain.join_to(position)
    chain.cut()
    chain.tail.next = chain.head.next
for position in (-1, 1, 0, 3):
    head = build(range(4), position)
