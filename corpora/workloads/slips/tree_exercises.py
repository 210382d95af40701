class Node:
    def __init__(self, k):
        self.key = k
        self.left = self.right = self.parent = None
        self.deleted = False


class BST:
    def __init__(self):
        self.root = None
        self.size = 0
        self.count = 0
        self.last = None
        self.first = None

    def insert(self, k):
        self.count += 1
        n = Node(k)
        p = None
        c = self.root
        while c:
            if c.key == k:
                return
            p, c = c, c.left if k < c.key else c.right
        n.parent = p
        if not p:
            self.root = n
        elif k < p.key:
            p.left = n
        else:
            p.right = n
        self.size += 1
        self.last = n
        if not self.first or k < self.first.key:
            self.first = n

    def transplant(self, u, v):
        if not u.parent:
            self.root = v
        elif u is u.parent.left:
            u.parent.left = v
        else:
            u.parent.right = v
        if v:
            v.parent = u.parent

    def delete(self, z):
        self.transplant(z, z.left or z.right)
        self.size -= 1

    def lazy_delete(self, n):
        n.deleted = True
        self.size -= 1

    def subtree(self, n):
        t = BST()
        t.root = n
        t.size = 1 + bool(n.left) + bool(n.right)
        return t

    def __len__(self):
        return self.size


def to_list(n, tail=None):
    if not n:
        return tail
    n.right = to_list(n.right, tail)
    l = n.left
    n.left = None
    return to_list(l, n)


t = BST()
for k in (5, 2, 8, 1, 3, 9, 5):
    t.insert(k)
# case sound1
t.delete(t.root.right)
t.insert(7)
t.lazy_delete(t.root.left)
t.insert(0)
# case sound2
s = t.subtree(t.root.left)
# case sound3
h = to_list(t.root)
