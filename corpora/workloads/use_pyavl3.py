import random

from pyavl3 import AVLTree

rng = random.Random(22)
keys = rng.sample(range(300), 50)
tree = AVLTree()
for key in keys:
    tree[key] = str(key)
for key in rng.sample(keys, 30):
    del tree[key]
print(list(tree.keys()))
tree.clear()
