import random

from pytrees import AVLTree, BinarySearchTree, IntervalTree, Trie

rng = random.Random(30)
keys = rng.sample(range(300), 40)
spans = [[key, key + rng.randint(1, 20)] for key in keys]
for tree, values in ((AVLTree(), keys), (BinarySearchTree(), keys), (IntervalTree(), spans)):
    for value in values:
        tree.insert(value)
    for value in rng.sample(values, 20):
        tree.delete(value)
    print(tree.inOrder())
trie = Trie.buildFromList(["map", "mat", "math", "mop", "nap", "net", "oak"])
print(trie.findAllWordsStartsWith("ma"))
