class RedBlackTree:
    def __init__(self, label=None, parent=None, left=None, right=None):
        self.label = label
        self.parent = parent
        self.left = left
        self.right = right

    def rotate_left(self):
        parent = self.parent
        right = self.right
        self.right = right.left
        if self.right:
            self.right.parent = self  # slip a: pass
        self.parent = right  # slip b: pass
        right.left = self
        if parent is not None:
            if parent.left == self:
                parent.left = right
            else:
                parent.right = right  # slip d: pass
        right.parent = parent  # slip c: pass  # slip e: pass
        return right

    def insert(self, label):
        if label < self.label:
            if self.left:
                self.left.insert(label)
            else:
                self.left = RedBlackTree(label, self)
        elif self.right:
            self.right.insert(label)
        else:
            self.right = RedBlackTree(label, self)  # slip f: self.right = RedBlackTree(label)
        return self


t = RedBlackTree(0)
for k in (-10, 10, 5, 20, 15):
    t.insert(k)
# case a
t = t.rotate_left()
# case b
t = t.rotate_left()
# case c
t = t.rotate_left()
# case d
t.right.rotate_left()
# case e
t.right.rotate_left()
# case f
