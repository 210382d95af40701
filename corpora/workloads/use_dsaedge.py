import random

from dsaedge.advanced_data_structures.trie import Trie
from dsaedge.hash_tables.hash_table import HashTable
from dsaedge.linked_lists.circular_doubly_linked_list import CircularDoublyLinkedList
from dsaedge.linked_lists.circular_singly_linked_list import CircularSinglyLinkedList
from dsaedge.linked_lists.doubly_linked_list import DoublyLinkedList
from dsaedge.linked_lists.singly_linked_list import SinglyLinkedList
from dsaedge.queue.queue import QueueLinkedList
from dsaedge.stack.stack import StackLinkedList
from dsaedge.trees.avl_tree import AVLTree
from dsaedge.trees.binary_search_tree import BinarySearchTree
from dsaedge.trees.red_black_tree import RedBlackTree
from dsaedge.trees.splay_tree import SplayTree

keys = random.Random(9).sample(range(100), 24)


def exercise(items):
    for key in keys[:5]:
        items.append(key)
        items.prepend(-key)
    items.insert_at_position(500, 3)
    items.delete(keys[1])
    items.delete(keys[4])
    items.delete(-keys[4])
    items.delete_at_position(0)
    items.delete_at_position(2)
    if not isinstance(items, CircularSinglyLinkedList):
        items.reverse()
    print(items.to_list())
    items.clear()
    items.prepend(1)
    items.delete(1)


for kind in (
    SinglyLinkedList,
    DoublyLinkedList,
    CircularSinglyLinkedList,
    CircularDoublyLinkedList,
):
    exercise(kind())
queue, stack, table, trie = QueueLinkedList(), StackLinkedList(), HashTable(5), Trie()
avl, search, red_black, splay = AVLTree(), BinarySearchTree(), RedBlackTree(), SplayTree()
for key in keys:
    queue.enqueue(key)
    stack.push(key)
    table.set(key, key)
    trie.insert(str(key * 37))
    for tree in (avl, search, red_black, splay):
        tree.insert(key)
for key in keys:
    table.delete(key)
    avl.delete(key)
    search.delete(key)
    splay.search(key)
    print(queue.dequeue(), stack.pop(), avl.in_order_traversal())
