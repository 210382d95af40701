import random

from pythorn.data_structures.graphs import AdjanceyList
from pythorn.data_structures.linked_list import CircularList, Queue_LinkedList, SinglyList
from pythorn.data_structures.trees import BinarySearchTree

items, queue, ring, tree = SinglyList(), Queue_LinkedList(), CircularList(), BinarySearchTree()
for key in random.Random(29).sample(range(100), 12):
    items.insert(key)
    queue.enqueue(key)
    ring.insert_start(key)
    ring.insert_end(-key)
    tree.insert(key)
ring.insert_position(500, 1)
for _ in range(4):
    items.delete()
    queue.dequeue()
    ring.delete()
items.display_list()
ring.display_list()
tree.inorder(tree.root)

roads = AdjanceyList(5)
for here, there in [(1, 2), (1, 3), (1, 4), (1, 5), (2, 3), (2, 5), (4, 5)]:
    roads.add_edge(here, there)
roads.print_list()
