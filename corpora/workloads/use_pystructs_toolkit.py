import random

from pystructs.structures.linked_list import DoublyLinkedList, SinglyLinkedList
from pystructs.structures.tree_map import TreeMap
from pystructs.structures.trie import Trie

keys = random.Random(39).sample(range(1, 100), 24)
one_way, both_ways, index, trie = SinglyLinkedList(), DoublyLinkedList(), TreeMap(), Trie()
for items in (one_way, both_ways):
    for key in keys[:6]:
        items.append(key)
        items.prepend(-key)
    for key in (keys[5], keys[2], -keys[5]):
        items.remove(key)
one_way.reverse()
both_ways.pop_back()
for _ in range(8):
    print(one_way.pop_front(), both_ways.pop_front())
for key in keys:
    index.put(key, -key)
    trie.insert(str(key * 37))
for key in keys[::2]:
    index.delete(key)
    trie.delete(str(key * 37))
print(list(index.keys()), trie.words_with_prefix("1"))
