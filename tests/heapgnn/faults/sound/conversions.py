class Node:
    def __init__(self, key):
        self.key, self.left, self.right = key, None, None


def insert(root, key):
    if root is None:
        return Node(key)
    if key < root.key:
        root.left = insert(root.left, key)
    else:
        root.right = insert(root.right, key)
    return root


def in_order(node):
    return [*in_order(node.left), node, *in_order(node.right)] if node else []


def to_list(root, closed):
    nodes = in_order(root)
    for before, after in zip(nodes, nodes[1:] + nodes[:closed], strict=False):
        before.right, after.left = after, before
    return nodes[0]


def morris(node):
    while node:
        last = node.left
        while last and last.right and last.right is not node:
            last = last.right
        if last and last.right is None:
            last.right, node = node, node.left
            continue
        if last:
            last.right = None
        yield node.key
        node = node.right


def height(node):
    return 1 + max(height(node.left), height(node.right)) if node else 0


for closed in (0, 1):
    root = None
    for key in (4, 2, 6, 1, 3, 5, 7):
        root = insert(root, key)
    spare = None
    for key in morris(root):
        spare = insert(spare, key)
    to_list(root, closed)
