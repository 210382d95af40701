import random

from tralda.datastructures import DLList, LinkedList, Tree, TreeNode
from tralda.datastructures.bst import avl, red_black

rng = random.Random(33)
for items in (DLList(), LinkedList()):
    for value in range(1, 8):
        items.append(value)
        items.append_left(-value)
    items.insert_right_of(items.node_at(4), 50)
    items.remove(3)
    items.popleft()
    items.truncate(10)
    items.truncate_left(2)
    print(list(items))
    items.clear()

keys = rng.sample(range(300), 40)
for ordered in (avl.TreeSet(), red_black.TreeSet()):
    for key in keys:
        ordered.add(key)
    for key in rng.sample(keys, 25):
        ordered.remove(key)
    print(list(ordered))

nodes = [TreeNode(label=0)]
tree = Tree(nodes[0])
for label in range(1, 16):
    child = TreeNode(label=label)
    rng.choice(nodes).add_child(child)
    nodes.append(child)
tree.delete_and_reconnect(nodes[2])
nodes[15].detach()
print(tree.to_newick())
