import random

from anytree import AnyNode, LoopError, Node, PreOrderIter

rng = random.Random(3)
root = Node("root")
nodes = [root]
for number in range(24):
    parent = rng.choice(nodes)
    nodes.append(Node(number, parent) if number % 2 else AnyNode(parent, name=number))
for _ in range(30):
    try:
        rng.choice(nodes[1:]).parent = rng.choice(nodes)
    except LoopError:
        print("refused")
root.children = root.children[::-1]
for leaf in root.leaves[:4]:
    leaf.parent = None
print([node.name for node in PreOrderIter(root)])
del root.children
