import random

from EasyDSA.binarySearchTree import BinarySearchTree
from EasyDSA.linkedList import LinkedList

keys = random.Random(10).sample(range(100), 20)
tree, items = BinarySearchTree(), LinkedList()
for key in keys:
    tree.add(key, str(key))
    items.append(key)
    items.add(-key - 1)
for key in keys[::-2]:
    tree.remove(key)
    items.remove(key)
    items.remove(-key - 1)
print(list(tree), list(items))
