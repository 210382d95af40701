import random

from algorithms.data_structures.b_tree import BTree
from algorithms.data_structures.bst import BST
from algorithms.data_structures.kd_tree import KDTree
from algorithms.data_structures.queue import LinkedListQueue
from algorithms.data_structures.red_black_tree import RBNode, RBTree
from algorithms.data_structures.separate_chaining_hash_table import SeparateChainingHashTable
from algorithms.data_structures.stack import LinkedListStack
from algorithms.data_structures.trie import Trie
from algorithms.graph.clone_graph import UndirectedGraphNode, clone_graph
from algorithms.linked_list.add_two_numbers import add_two_numbers, convert_to_list, convert_to_str
from algorithms.string.breaking_bad import bracket
from algorithms.tree.bst_array_to_bst import array_to_bst
from algorithms.tree.bst_serialize_deserialize import deserialize, serialize
from algorithms.tree.trie_add_and_search import WordDictionary

keys = random.Random(1).sample(range(200), 40)
pages, search, balanced = BTree(2), BST(), RBTree()
queue, stack, table = LinkedListQueue(), LinkedListStack(), SeparateChainingHashTable(7)
for key in keys:
    pages.insert_key(key)
    search.insert(key)
    balanced.insert(RBNode(key, 1))
    queue.enqueue(key)
    stack.push(key)
    table.put(key, -key)
for key in keys:
    pages.remove_key(key)
    table.del_(key)
    print(queue.dequeue(), stack.pop(), search.search(key))
print(balanced.inorder())
space = KDTree([(key, key * 7 % 31) for key in keys])
print(space.nearest((50, 10)))
trie, dictionary = Trie(), WordDictionary()
for word in ["tea", "ten", "to", "inn", "in", "tent", "tell", "a"]:
    trie.insert(word)
    dictionary.add_word(word)
print(bracket(["Amazon", "Microsoft", "Google"], ["i", "Am", "cro", "Na", "le", "abc", "Al"]))
towns = [UndirectedGraphNode(label) for label in range(6)]
for here, there in [(0, 1), (1, 2), (2, 0), (2, 3), (3, 4), (4, 5), (5, 3)]:
    towns[here].add_neighbor(towns[there])
    towns[there].add_neighbor(towns[here])
copy = clone_graph(towns[0])
print(convert_to_str(add_two_numbers(convert_to_list(987654), convert_to_list(45678))))
middle_first = array_to_bst(sorted(keys))
restored = deserialize(serialize(middle_first))
print(serialize(restored))
