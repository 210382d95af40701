class Node:
    def __init__(self, l=None, r=None, s=0):
        self.left, self.right, self.sum = l, r, s


class PersistentSegTree:
    def __init__(self, n):
        self.n = n
        self.root = self.build(n)
        self.versions = [self.root]
        self.count = 0

    def build(self, n):
        if n == 1:
            return Node()
        c = self.build(n // 2)
        return Node(c, c)

    def update(self, i, v):
        self.root = self._up(self.root, self.n, i, v)
        self.versions.append(self.root)
        self.count += 1

    def _up(self, o, n, i, v):
        x = Node(o.left, o.right, o.sum + v)
        if n > 1:
            if i < n // 2:
                x.left = self._up(o.left, n // 2, i, v)
            else:
                x.right = self._up(o.right, n // 2, i - n // 2, v)
        return x


class Rope:
    def __init__(self, s):
        self.root = Node(s=s)

    def concat(self, o):
        n = Node()
        n.left = self.root
        n.right = o.root
        self.root = n


# case sound1
t = PersistentSegTree(8)
t.update(1, 2)
t.update(5, 1)
t.update(6, 1)
# case sound2
a = Rope("a")
b = Rope("b")
a.concat(b)
a.concat(b)
a.concat(a)
