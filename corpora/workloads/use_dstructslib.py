import random

from dstructlib.bst.bst import BST
from dstructlib.linked_list.doubly_linked_list import DoublyLinkedList
from dstructlib.linked_list.singly_linked_list import SinglyLinkedList

keys = random.Random(40).sample(range(100), 16)
one_way, both_ways, tree = SinglyLinkedList(keys[:4]), DoublyLinkedList(keys[:4]), BST(keys)
for items in (one_way, both_ways):
    for key in keys[4:]:
        items.append(key)
    for key in keys[:12:3]:
        items.delete(key)
    print(items.to_list())
for key in keys[::2]:
    tree.delete(key)
print(tree.search(keys[1]))
