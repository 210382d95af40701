# ruff: noqa: E402
import random
import sys
from pathlib import Path

import al_struct

# Its subpackages import their own modules by bare name.
folder = Path(al_struct.__path__[0]) / "data_structures"
sys.path += [str(folder / name) for name in ("lists", "stacks", "trees")]

from al_struct.data_structures.lists.doubly_linked_list import DoublyLinkedList
from al_struct.data_structures.lists.singly_linked_list import SinglyLinkedList
from al_struct.data_structures.stacks.stack import Stack
from al_struct.data_structures.trees.bst import BinarySearchTree

keys = random.Random(21).sample(range(1, 100), 14)
both_ways, one_way = DoublyLinkedList(), SinglyLinkedList()
stack, tree = Stack(), BinarySearchTree()
for key in keys:
    for items in (both_ways, one_way):
        items.append(key)
        items.prepend(-key)
    stack.push(key)
    tree.insert(key)
one_way.reverse()
for _ in keys:
    print(stack.pop())
print(both_ways, one_way, tree.in_order())
