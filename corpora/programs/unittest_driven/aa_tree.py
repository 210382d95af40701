import unittest


class AANode:
    def __init__(self, key, level, bottom):
        self.key = key
        self.level = level
        self.left = bottom
        self.right = bottom


BOTTOM = AANode(None, 0, None)


def skew(node):
    if node.left.level != node.level:
        return node
    top = node.left
    node.left, top.right = top.right, node
    return top


def split(node):
    if node.right is BOTTOM or node.right.right.level != node.level:
        return node
    top = node.right
    node.right, top.left = top.left, node
    top.level += 1
    return top


def insert(node, key):
    if node is BOTTOM:
        return AANode(key, 1, BOTTOM)
    if key < node.key:
        node.left = insert(node.left, key)
    else:
        node.right = insert(node.right, key)
    return split(skew(node))


class BalanceTest(unittest.TestCase):
    def test_sorted_input_stays_shallow(self):
        root = BOTTOM
        for key in range(15):
            root = insert(root, key)
        self.assertEqual((root.key, root.level), (7, 4))


if __name__ == "__main__":
    unittest.main()
