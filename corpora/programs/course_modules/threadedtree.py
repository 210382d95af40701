"""A search tree whose nodes also know the next larger one."""
from bstnode import BSTNode


class ThreadedNode(BSTNode):
    def __init__(self, data, successor):
        BSTNode.__init__(self, data)
        self.successor = successor


def insert(node, data, smaller=None, larger=None):
    if node is None:
        node = ThreadedNode(data, larger)
        if smaller is not None:
            smaller.successor = node
    elif data < node.data:
        node.left = insert(node.left, data, smaller, node)
    else:
        node.right = insert(node.right, data, node, larger)
    return node


if __name__ == "__main__":
    root = None
    for n in (40, 20, 60, 10, 30, 50, 70, 35):
        root = insert(root, n)
    probe = root.left.left
    while probe is not None:
        print(probe.data)
        probe = probe.successor
