class Node:
    def __init__(self, key):
        self.key = key
        self.left = self.right = self.parent = None


def successor(node):
    if node.right:
        node = node.right
        while node.left:
            node = node.left
        return node
    while node.parent and node is node.parent.right:
        node = node.parent
    return node.parent
