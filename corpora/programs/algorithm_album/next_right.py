class Node:
    def __init__(self, val, left=None, right=None):
        self.val, self.left, self.right = val, left, right
        self.next = None


def connect(root):
    level = [root]
    while level:
        for a, b in zip(level, level[1:]):
            a.next = b
        level = [c for n in level for c in (n.left, n.right) if c]
tree = Node(1, Node(2, Node(4), Node(5)), Node(3, Node(6), Node(7)))
connect(tree)
print(tree.left.right.next.val)
