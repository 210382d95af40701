import random

from rbtree import RedBlackTree

rng = random.Random(28)
keys = rng.sample(range(300), 50)
tree = RedBlackTree()
for key in keys:
    tree.insert(key)
for key in rng.sample(keys, 15):
    tree.delete(key)
print([node.key for node in tree.inorder()])
