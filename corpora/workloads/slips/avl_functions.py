class N:
    def __init__(self, v):
        self.v = v
        self.left = None
        self.right = None
        self.h = 1


def h(n):
    return n.h if n else 0


def right_rotation(node):
    ret = node.left
    node.left = ret.right  # slip a: pass  # slip b: node.left = ret.left
    ret.right = node
    node.h = 1 + max(h(node.left), h(node.right))
    ret.h = 1 + max(h(ret.left), h(ret.right))
    return ret


def insert(node, v):
    if node is None:
        return N(v)
    if v < node.v:
        node.left = insert(node.left, v)
    else:
        node.right = insert(node.right, v)  # slip c: node.right = insert(node.left, v)
    node.h = 1 + max(h(node.left), h(node.right))
    if h(node.left) - h(node.right) == 2 and v < node.left.v:
        return right_rotation(node)
    return node


def mirror(n):
    if n:
        n.left, n.right = n.right, n.left  # slip d: n.left = n.right; n.right = n.left
        mirror(n.left)
        mirror(n.right)
    return n


root = None
# case a
for v in (3, 2, 1):
    root = insert(root, v)
# case b
for v in (3, 2, 1):
    root = insert(root, v)
# case c
for v in (5, 2, 7):
    root = insert(root, v)
# case d
for v in (5, 2, 7):
    root = insert(root, v)
mirror(root)
