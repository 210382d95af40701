import random

from dsa_daa_kit.linked_lists import DoublyLinkedList, LinkedList
from dsa_daa_kit.trees import BST

keys = random.Random(37).sample(range(100), 12)
one_way, both_ways, tree = LinkedList(), DoublyLinkedList(), BST()
for key in keys:
    one_way.insert_at_end(key)
    one_way.insert_at_beginning(key + 100)
    both_ways.insert_at_end(key)
    tree.insert(key)
for key in (keys[3], keys[-1], keys[-1] + 100):
    one_way.delete(key)
one_way.reverse()
print(one_way.display(), both_ways.display(), tree.inorder_traversal())
