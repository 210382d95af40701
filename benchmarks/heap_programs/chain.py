"""One doubly linked list, with a node for each object asked for."""

import sys


class Node:
    def __init__(self, value):
        self.value = value
        self.prev = self.next = None


class Chain:
    def __init__(self):
        self.head = self.tail = None

    def append(self, value):
        node = Node(value)
        node.prev = self.tail
        if self.tail is None:
            self.head = node
        else:
            self.tail.next = node
        self.tail = node


held = Chain()
for number in range(int(sys.argv[1])):
    held.append(number % 100)
