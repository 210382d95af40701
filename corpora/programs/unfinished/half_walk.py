class Node:
    def __init__(self, key):
        self.key = key
        self.left = self.right = None


def smallest(node):
    while node.left:
        node = node.left
    return node.key
