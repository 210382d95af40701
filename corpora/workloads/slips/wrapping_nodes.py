class Node:
    __slots__ = ("value", "parent", "kids")

    def __init__(self, value, *kids):
        self.value = value
        self.parent = None
        self.kids = list(kids)
        for k in kids:
            k.parent = self

    def wrap(self, v):
        w = Node(v)
        p = self.parent
        p.kids[p.kids.index(self)] = w
        w.parent = p  # slip a: pass
        w.kids.append(self)
        self.parent = w  # slip b: pass

    def adopt(self, other):
        for k in list(other.kids):
            k.parent = self
            self.kids.append(k)
        other.kids.clear()  # slip c: pass


t = Node(0, Node(1, Node(3)), Node(2))
# case a
t.kids[0].wrap(9)
# case b
t.kids[0].wrap(9)
# case c
t.kids[1].adopt(t.kids[0])
