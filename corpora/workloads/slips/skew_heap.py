class Node:
    def __init__(self, k):
        self.k = k
        self.l = self.r = self.p = None


def merge(a, b):
    if not a or not b:
        return a or b
    if a.k > b.k:
        a, b = b, a
    a.r = merge(a.r, b)
    a.r.p = a  # slip a: pass
    a.l, a.r = a.r, a.l
    return a


class Heap:
    def __init__(self):
        self.root = None

    def push(self, k):
        self.root = merge(self.root, Node(k))

    def pop(self):
        top = self.root
        self.root = merge(top.l, top.r)
        if self.root: self.root.p = None  # slip b: pass
        return top.k

    def depth(self, n):
        return 0 if n.p is None else 1 + self.depth(n.p)


h = Heap()
for k in (3, 1, 4, 2):
    h.push(k)
# case a
# case b
h.pop()
