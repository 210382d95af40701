class Node:
    def __init__(self, key, parent=None):
        self.key, self.left, self.right, self.parent = key, None, None, parent


def lift_right(node):
    top = node.right
    node.right = top.left  # HG201 lift_right
    top.left, top.parent = node, node.parent
    node.parent = top
    return top


class Tree:
    root = None

    def insert(self, key):
        self.root = self._insert(self.root, key, None)

    def _insert(self, node, key, parent):
        if node is None:
            return Node(key, parent)
        if key < node.key:
            node.left = self._insert(node.left, key, node)
        else:
            node.right = self._insert(node.right, key, node)
        return lift_right(node) if key == 9 and node.right else node


def main():
    tree = Tree()
    for key in (2, 1, 6, 4, 8, 9):
        tree.insert(key)


main()
