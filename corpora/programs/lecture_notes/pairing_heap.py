# Lecture 11. Any tree fits in two pointers a node.
from dataclasses import dataclass
from typing import Optional

@dataclass
class PairNode:
    key: int
    left_child: Optional['PairNode'] = None
    next_sibling: Optional['PairNode'] = None

def link(a, b):
    if a is None or b is None:
        return a or b
    if b.key < a.key:
        a, b = b, a
    b.next_sibling = a.left_child
    a.left_child = b
    return a

def two_pass(a):
    if a is None or a.next_sibling is None:
        return a
    b, rest = a.next_sibling, a.next_sibling.next_sibling
    a.next_sibling = b.next_sibling = None
    return link(link(a, b), two_pass(rest))

class PairingHeap:
    def __init__(self):
        self.root = None

    def insert(self, key):
        self.root = link(self.root, PairNode(key))

    def delete_min(self):
        key = self.root.key
        self.root = two_pass(self.root.left_child)
        return key

h = PairingHeap()
for key in (4, 11, 6, 2, 9, 14, 7, 3, 12, 8):
    h.insert(key)
print([h.delete_min() for _ in range(4)])
