class Vertex:
    def __init__(self, key, parent=None):
        self.key, self.parent = key, parent
        self.child = [None, None]


class Splay:
    def __init__(self):
        self.root = None

    def rotate(self, x):
        p = x.parent
        g = p.parent
        d = p.child[1] is x
        p.child[d] = x.child[not d]
        if p.child[d]: p.child[d].parent = p  # slip a: if p.child[d]: pass
        x.child[not d] = p
        p.parent = x
        x.parent = g
        if g:
            g.child[g.child[1] is p] = x
        else:
            self.root = x

    def add(self, k):
        if not self.root:
            self.root = Vertex(k)
            return
        n = self.root
        while n.child[k > n.key]:
            n = n.child[k > n.key]
        x = n.child[k > n.key] = Vertex(k, n)
        while x.parent:
            self.rotate(x)

    def take_min(self):
        n = self.root
        while n.child[0]:
            n = n.child[0]
        while n.parent:
            self.rotate(n)
        self.root = n.child[1]
        self.root.parent = None  # slip b: pass


t = Splay()
for k in (4, 1, 6, 3, 5):
    t.add(k)
# case a
# case b
t.take_min()
