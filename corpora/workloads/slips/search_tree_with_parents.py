class Node:
    def __init__(self, label, parent=None):
        self.label = label
        self.left = None
        self.right = None
        self.parent = parent


class BinarySearchTree:
    def __init__(self):
        self.root = None

    def put(self, label):
        self.root = self._put(self.root, label)

    def _put(self, node, label, parent=None):
        if node is None:
            node = Node(label, parent)  # slip a: node = Node(label)
        elif label < node.label:
            node.left = self._put(node.left, label, node)
        else:
            node.right = self._put(node.right, label, node)  # slip b: node.right = self._put(node.right, label, parent)
        return node

    def search(self, label):
        n = self.root
        while n.label != label:
            n = n.left if label < n.label else n.right
        return n

    def remove(self, label):
        node = self.search(label)
        if node.right and node.left:
            low = node.right
            while low.left:
                low = low.left
            self.remove(low.label)
            low.left = node.left
            low.right = node.right
            node.left.parent = low  # slip c: pass
            if node.right:
                node.right.parent = low
            self._reassign_nodes(node, low)
        else:
            self._reassign_nodes(node, node.left or node.right)

    def _reassign_nodes(self, node, new_children):
        if new_children:
            new_children.parent = node.parent  # slip d: pass  # slip e: pass
        if node.parent:
            if node.parent.right == node:
                node.parent.right = new_children  # slip f: node.parent.left = new_children
            else:
                node.parent.left = new_children
        else:
            self.root = new_children  # slip g: pass


t = BinarySearchTree()
# case a
for k in (8, 3, 10):
    t.put(k)
# case b
for k in (8, 3, 10, 14):
    t.put(k)
# case c
for k in (8, 3, 10, 1, 6, 4):
    t.put(k)
t.remove(3)
# case d
for k in (8, 3, 10, 14):
    t.put(k)
t.remove(10)
# case e
for k in (8, 10):
    t.put(k)
t.remove(8)
# case f
for k in (8, 3, 10, 14):
    t.put(k)
t.remove(10)
# case g
for k in (8, 10, 12):
    t.put(k)
t.remove(8)
