class TreeNode:
    def __init__(self, name, count, parent_node):
        self.name, self.count = name, count
        self.parent = parent_node
        self.children = {}
        self.node_link = None


def grow(items, node, header):
    if not items:
        return
    first = items[0]
    if first in node.children:
        node.children[first].count += 1
    else:
        node.children[first] = TreeNode(first, 1, node)
        if first not in header:
            header[first] = node.children[first]
        else:
            last = header[first]
            while last.node_link is not None:
                last = last.node_link
            last.node_link = node.children[first]
    grow(items[1:], node.children[first], header)


def ascend(leaf, path):
    if leaf.parent is not None:
        path.append(leaf.name)
        ascend(leaf.parent, path)
root, header = TreeNode("null", 1, None), {}
for basket in ["abc", "abd", "bc", "acd", "cd"]:
    grow(basket, root, header)
