class Node:
    def __init__(self, key):
        self.key = key
        self.parent = self.child = None
        self.left = self.right = self


class FibonacciHeap:
    def __init__(self):
        self.min_node = None
        self.total_nodes = 0

    def insert(self, k):
        n = Node(k)
        if self.min_node:
            m = self.min_node
            n.right = m.right
            n.left = m
            m.right.left = n  # slip a: pass
            m.right = n
        if not self.min_node or k < self.min_node.key:
            self.min_node = n
        self.total_nodes += 1
        return n

    def link(self, y, x):
        y.left.right = y.right
        y.right.left = y.left  # slip b: pass
        y.left = y.right = y
        x.child = y
        y.parent = x  # slip c: pass

    def depth(self, n):
        return n.parent and 1


h = FibonacciHeap()
ns = [h.insert(k) for k in (3, 1, 4, 5)]
# case a
# case b
h.link(ns[2], ns[1])
# case c
h.link(ns[2], ns[1])
