class Node:
    def __init__(self, name, parent=None):
        self.name = name
        self.parent = parent
        self.children = []

    def add(self, c):
        self.children.append(c)
        c.parent = self
        return c

    def spawn(self, n):
        return Node(n, self)

    def dispose(self):
        for c in self.children:
            c.dispose()
        self.parent = None

    def reroot(self):
        p = self.parent
        if p:
            p.reroot()
            p.children.remove(self)
            self.parent = None
            self.add(p)


class Commit:
    def __init__(self, parents=()):
        self.parents = list(parents)
        self.children = []
        for p in parents:
            p.children.append(self)


class Task:
    def __init__(self):
        self.children = []

    def add_child(self, t):
        self.children.append(t)


class Huff:
    def __init__(self, w, l=None, r=None):
        self.w = w
        self.left = l
        self.right = r
        self.next = None


def huffman(ws):
    ns = [Huff(w) for w in ws]
    while len(ns) > 1:
        ns.sort(key=lambda n: n.w)
        a, b = ns[:2]
        n = Huff(a.w + b.w)
        n.left, n.right = a, b
        ns[:2] = [n]
    return ns[0]


# case sound1
r = Node("r")
a = r.add(Node("a"))
b = a.add(Node("b"))
b.spawn("x")
b.reroot()
# case sound2
r = Node("r")
a = r.add(Node("a"))
b = a.add(Node("b"))
r.dispose()
# case sound3
a = Commit()
b = Commit([a])
c = Commit([a])
d = Commit([b, c])
# case sound4
a, b, c, d = Task(), Task(), Task(), Task()
a.add_child(b)
a.add_child(c)
b.add_child(d)
c.add_child(d)
d.add_child(a)
# case sound5
huffman([1, 2, 3, 4])
