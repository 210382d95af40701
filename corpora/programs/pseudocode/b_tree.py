class BTreeNode:
    def __init__(self, leaf):
        self.leaf = leaf
        self.key = []
        self.c = []

class BTree:
    def __init__(self, t):
        self.t = t
        self.root = BTreeNode(True)

    def split_child(self, x, i):
        t, y = self.t, x.c[i]
        z = BTreeNode(y.leaf)
        x.key.insert(i, y.key[t - 1])
        x.c.insert(i + 1, z)
        y.key, z.key = y.key[:t - 1], y.key[t:]
        y.c, z.c = y.c[:t], y.c[t:]

    def insert(self, k):
        if len(self.root.key) == 2 * self.t - 1:
            s = BTreeNode(False)
            s.c.append(self.root)
            self.root = s
            self.split_child(s, 0)
        x = self.root
        while True:
            i = sum(1 for key in x.key if key < k)
            if x.leaf:
                x.key.insert(i, k)
                return
            if len(x.c[i].key) == 2 * self.t - 1:
                self.split_child(x, i)
                if k > x.key[i]:
                    i = i + 1
            x = x.c[i]

B = BTree(2)
for k in "FSQKCLHTVWMRNPABXYDZE":
    B.insert(k)
print(B.root.key)
