class Node:
    def __init__(self, key):
        self.key, self.left, self.right, self.parent = key, None, None, None


class Tree:
    def __init__(self):
        self.root = None

    def insert(self, key):
        node, parent, at = Node(key), None, self.root
        while at:
            parent, at = at, at.left if key < at.key else at.right
        node.parent = parent
        if parent is None:
            self.root = node
        else:
            setattr(parent, "left" if key < parent.key else "right", node)

    def rotate(self, node):
        top = node.right
        node.right = top.left
        if top.left:
            top.left.parent = node
        top.parent, top.left = node.parent, node
        node.parent = top  # HG204 Tree.rotate


tree = Tree()
for key in (2, 1, 4, 3, 5):
    tree.insert(key)
tree.rotate(tree.root)
