class Node:
    def __init__(self, key):
        self.key, self.left, self.right, self.parent = key, None, None, None

class Tree:
    root = None

def tree_insert(T, z):
    y, x = None, T.root
    while x is not None:
        y = x
        x = x.left if z.key < x.key else x.right
    z.parent = y
    if y is None:
        T.root = z
    elif z.key < y.key:
        y.left = z
    else:
        y.right = z

def transplant(T, u, v):
    if u.parent is None:
        T.root = v
    elif u is u.parent.left:
        u.parent.left = v
    else:
        u.parent.right = v
    if v is not None:
        v.parent = u.parent

def tree_delete(T, z):
    if z.left is None or z.right is None:
        transplant(T, z, z.left or z.right)
        return
    y = z.right
    while y.left is not None:
        y = y.left
    if y.parent is not z:
        transplant(T, y, y.right)
        y.right = z.right
        y.right.parent = y
    transplant(T, z, y)
    y.left = z.left
    y.left.parent = y

T = Tree()
for k in (15, 6, 18, 3, 7, 17, 20, 2, 4, 13, 9):
    tree_insert(T, Node(k))
tree_delete(T, T.root.left)
tree_delete(T, T.root)
print(T.root.key)
