class Node:
    def __init__(self, v):
        self.val = v
        self.left = self.right = self.parent = None


def insert(root, v):
    if root is None:
        return Node(v)
    if v < root.val:
        root.left = insert(root.left, v)
        root.left.parent = root
    else:
        root.right = insert(root.right, v)
        root.right.parent = root
    return root


def delete(root, v):
    if v < root.val:
        root.left = delete(root.left, v)
    elif v > root.val:
        root.right = delete(root.right, v)
    else:
        c = root.left or root.right
        if c: c.parent = root.parent  # slip a: pass  # slip b: pass
        return c
    return root


def zig(x):
    y = x.left
    x.left = y.right
    y.right = x
    y.parent = x.parent  # slip c: pass
    x.parent = y  # slip d: pass
    if x.left:
        x.left.parent = x
    return y


r = None
for v in (5, 3, 2):
    r = insert(r, v)
# case a
r = delete(r, 3)
# case b
r = delete(r, 5)
# case c
r = zig(r)
# case d
r = zig(r)
