class Node:
    def __init__(self, key):
        self.key, self.left, self.right = key, None, None


def insert(root, key):
    if root is None:
        return Node(key)
    side = "left" if key < root.key else "right"
    setattr(root, side, insert(getattr(root, side), key))
    return root


def morris(root):
    while root:
        if root.left is None:
            yield root.key
            root = root.right
            continue
        pre = root.left
        while pre.right and pre.right is not root:
            pre = pre.right
        if pre.right is None:
            pre.right, root = root, root.left
        else:
            pre.right = None
            yield root.key
            root = root.right
tree = None
for key in (5, 2, 8, 1, 3, 9):
    tree = insert(tree, key)
print(list(morris(tree)))
