class Node:
    def __init__(self, v, p):
        self.value = v
        self.prior = p
        self.left = self.right = None


def split(root, v):
    if root is None:
        return None, None
    if v < root.value:
        left, root.left = split(root.left, v)  # slip a: left, _ = split(root.left, v)
        return left, root
    root.right, right = split(root.right, v)
    return root, right


def merge(a, b):
    if not a or not b:
        return a or b
    if a.prior < b.prior:
        a.right = merge(a.right, b)
        return a
    b.left = merge(a, b.left)  # slip b: b.left = merge(a, b.right)
    return b


def insert(root, v, p):
    l, r = split(root, v)
    return merge(merge(l, Node(v, p)), r)


r = None
for v, p in ((5, 1), (8, 3), (2, 2), (3, 9), (1, 4)):
    r = insert(r, v, p)
# case a
# case b
