class BNode:
    def __init__(self, leaf=True):
        self.keys = []
        self.child = []
        self.leaf = leaf
        self.parent = None


class BTree:
    def __init__(self):
        self.root = BNode()

    def insert(self, k):
        if len(self.root.keys) == 3:
            new = BNode(False)
            new.child.append(self.root)
            self.root.parent = new
            self.root = new
            self.split(new, 0)
        x = self.root
        while not x.leaf:
            i = sum(k > y for y in x.keys)
            if len(x.child[i].keys) == 3:
                self.split(x, i)
                i += k > x.keys[i]
            x = x.child[i]
        x.keys.append(k)
        x.keys.sort()

    def split(self, x, i):
        y = x.child[i]
        z = BNode(y.leaf)
        z.parent = x
        x.child.insert(i + 1, z)
        x.keys.insert(i, y.keys[1])
        z.keys = y.keys[2:]
        y.keys = y.keys[:1]
        if not y.leaf:
            z.child = y.child[2:]
            y.child = y.child[:2]  # slip a: pass
            for c in z.child: c.parent = z  # slip b: pass


t = BTree()
for k in range(14):
    t.insert(k)
# case a
# case b
