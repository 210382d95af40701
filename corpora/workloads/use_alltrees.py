import random

from alltrees import AVLTree, BinarySearchTree, BTree, RedBlack

keys = random.Random(2).sample(range(500), 40)
for tree in (BinarySearchTree.Tree(), RedBlack.RedBlackTree()):
    for key in keys:
        tree.addNode(key)
    for key in keys[5:35]:
        tree.deleteNode(key)
    tree.inOrderDisplay()
balanced, pages = AVLTree.Tree(), BTree.BTree(3)
for key in keys:
    balanced.addNode(key)
    pages.addKey(key)
pages.printtree()
