import random

from pydatastructs.binarysearchtree import BinarySearchTree
from pydatastructs.linkedlist import LinkedList
from pydatastructs.tree import Tree

rng = random.Random(23)
search, items, outline = BinarySearchTree(50), LinkedList(0), Tree(0)
for key in rng.sample(range(100), 20):
    search.insert(key)
    items.append(key)
for chapter in range(4):
    outline.add(chapter)
    for section in range(3):
        outline.children[-1].add(section)
for _ in range(21):
    items.remove_head()
items.append(1)
search.depth_first_traversal(lambda node: print(node.value))
