import random

from ek_data_structures.doubly_linked_list import DoublyLinkedList
from ek_data_structures.linked_list import LinkedList
from ek_data_structures.tree import BinaryTree

keys = random.Random(11).sample(range(100), 16)
both_ways, one_way, tree = DoublyLinkedList(), LinkedList(), BinaryTree()
for key in keys:
    both_ways.insert_at_beginning(key)
    both_ways.insert_at_end(-key)
    one_way.insert_start(key)
    one_way.insert_end(-key)
    tree.insert(key)
both_ways.insert_at(3, 500)
one_way.insert_after(500, 3)
for index in (0, 5, 2, 0):
    both_ways.delete_item(index)
    one_way.delete_item(index)
for key in keys[3:10]:
    tree.delete(key)
both_ways.display()
one_way.display()
print(tree.in_order())
