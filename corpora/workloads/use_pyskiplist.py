import random

from pyskiplist import Node, SkipList, dllist

SkipList._rnd.seed(27)
keys = random.Random(27).sample(range(500), 60)
index = SkipList()
for key in keys:
    index.insert(key, str(key))
for key in keys[:25]:
    index.remove(key)
print(index.popitem(), list(index.keys()))
index.clear()

items = dllist()
nodes = [items.insert(Node(value)) for value in range(6)]
nodes.append(items.insert(Node(6), before=nodes[0]))
nodes.append(items.insert(Node(7), before=nodes[3]))
for position in (6, 5, 2, 0, 7, 4, 1, 3):
    items.remove(nodes[position])
    print([node.value for node in items])
