import random

from pyskip import LinkedList, SingleNode, Skiplist

random.seed(26)
items = LinkedList()
for value in range(8):
    items.insert_first(SingleNode(value))
items.insert_after(items[3], SingleNode(50))
items.remove_after(items[1])
items.remove_first()
print([node.value for node in items])

levels = Skiplist(max_layers=4)
for value in random.sample(range(100), 20):
    levels.insert(value)
print([node.value for node in levels])
