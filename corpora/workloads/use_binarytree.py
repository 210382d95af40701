import random

from binarytree import Node, bst, build, heap

random.seed(5)
search, pile, built = bst(height=4), heap(height=3), build([7, 3, 2, 6, 9, None, 1, 5, 8])
built[5] = Node(4)
built[1] = Node(10, Node(11), Node(12))
del built[6]
copy = search.clone()
print(search.values, pile.values, built.values, copy.height)
