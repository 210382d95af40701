class Node:
    def __init__(self, val=None, children=None):
        self.val = val
        self.children = children


def max_depth(root):
    if not root:
        return 0
    return 1 + max(map(max_depth, root.children), default=0)
