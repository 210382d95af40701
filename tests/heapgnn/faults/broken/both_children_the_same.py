class Node:
    def __init__(self, left=None, right=None):
        self.left, self.right = left, right


def mirror(node):
    if node:
        node.left = mirror(node.right)
        node.right = node.left  # HG203 mirror
    return node


mirror(Node(Node(Node()), Node()))
