import random

from bintrees import AVLTree, BinaryTree, RBTree

rng = random.Random(6)
for tree in (BinaryTree(), AVLTree(), RBTree()):
    keys = rng.sample(range(300), 50)
    for key in keys:
        tree.insert(key, -key)
    rng.shuffle(keys)
    for key in keys[:35]:
        tree.remove(key)
    print(list(tree.keys()), tree.pop_min(), tree.pop_max())
    tree.clear()
