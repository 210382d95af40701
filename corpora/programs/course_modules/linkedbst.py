"""A sorted collection that can be rebalanced on request."""
from abstractcollection import AbstractCollection
from bstnode import BSTNode


class LinkedBST(AbstractCollection):
    def __init__(self, source=()):
        self.root = None
        AbstractCollection.__init__(self, source)

    def __iter__(self):
        def recurse(node):
            if node is not None:
                yield from recurse(node.left)
                yield node.data
                yield from recurse(node.right)
        return recurse(self.root)

    def add(self, item):
        def recurse(node):
            if node is None:
                return BSTNode(item)
            if item < node.data:
                node.left = recurse(node.left)
            else:
                node.right = recurse(node.right)
            return node
        self.root = recurse(self.root)
        self.size += 1

    def rebalance(self):
        def build(items):
            if items:
                mid = len(items) // 2
                return BSTNode(items[mid], build(items[:mid]), build(items[mid + 1:]))
        self.root = build(list(self))


if __name__ == "__main__":
    tree = LinkedBST([2, 1, 3, 4, 6, 5, 7, 8])
    tree.rebalance()
    print(tree.root.data, tree)
