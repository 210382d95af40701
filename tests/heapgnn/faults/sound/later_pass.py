class Node:
    def __init__(self, key):
        self.key, self.left, self.right, self.parent = key, None, None, None


def balanced(keys):
    if not keys:
        return None
    middle = len(keys) // 2
    node = Node(keys[middle])
    node.left = balanced(keys[:middle])
    node.right = balanced(keys[middle + 1 :])
    return node


def adopt(node, parent=None):
    if node:
        node.parent = parent
        adopt(node.left, node)
        adopt(node.right, node)


root = balanced(range(7))
adopt(root)
assert root.left.left.parent is root.left
