import random

from ds_toolkit.avl import AVLTree
from ds_toolkit.bst import BinarySearchTree
from ds_toolkit.doubly_linked_list import DoublyLinkedList
from ds_toolkit.queue import LinkedListQueue
from ds_toolkit.singly_linked_list import SinglyLinkedList
from ds_toolkit.stack import LinkedListStack

keys = random.Random(38).sample(range(100), 20)
balanced, search = AVLTree(), BinarySearchTree()
one_way, both_ways = SinglyLinkedList(), DoublyLinkedList()
queue, stack = LinkedListQueue(), LinkedListStack()
for key in keys:
    balanced.insert(key)
    search.insert(key)
    queue.enqueue(key)
    stack.push(key)
    for items in (one_way, both_ways):
        items.push_front(key)
        items.push_back(-key)
for key in keys:
    balanced.delete(key)
    search.delete(key)
    print(balanced.inorder(), search.inorder(), queue.dequeue(), stack.pop())
    print(one_way.pop_front(), both_ways.pop_front(), both_ways.pop_back())
