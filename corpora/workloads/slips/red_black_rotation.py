class RBNode:
    def __init__(self, val):
        self.red = False
        self.parent = None
        self.val = val
        self.left = None
        self.right = None


class RBTree:
    def __init__(self):
        self.nil = RBNode(0)
        self.root = self.nil

    def insert(self, val):
        n = RBNode(val)
        n.left = n.right = self.nil
        n.red = True
        parent, cur = None, self.root
        while cur != self.nil:
            parent = cur
            cur = cur.left if val < cur.val else cur.right
        n.parent = parent
        if parent is None:
            self.root = n
        elif val < parent.val:
            parent.left = n
        else:
            parent.right = n

    def rotate_left(self, x):
        y = x.right
        x.right = y.left
        if y.left != self.nil:
            y.left.parent = x  # slip a: y.left.parent = y
        y.parent = x.parent  # slip d: pass
        if x.parent is None:
            self.root = y  # slip b: pass
        elif x == x.parent.left:
            x.parent.left = y
        else:
            x.parent.right = y
        y.left = x
        x.parent = y  # slip c: x.p = y


t = RBTree()
for k in (2, 1, 4, 3, 5):
    t.insert(k)
t.rotate_left(t.root)
# case a
# case b
# case c
# case d
