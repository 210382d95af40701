import random

from dsa.doublylinkedlist import DoublyLinkedList
from dsa.singlylinkedlist import LinkedList
from dsa.tree import Tree
from dsa.trie import Trie

for items in (LinkedList(), DoublyLinkedList()):
    for value in range(1, 6):
        items.append(value)
        items.prepend(-value)
    items.insert_after(2, 50)
    items.delete(3)
    items.delete_head()
    items.delete_tail()
    print(items.to_list())

keys = random.Random(35).sample(range(100), 24)
tree = Tree()
for key in keys:
    tree.insert(key)
for key in keys[::2]:
    tree.delete(key)
tree.print()

trie = Trie()
for word in ("sun", "sung", "sand", "sea", "ice", "ink", "oak"):
    trie.insert(word)
trie.delete("sand")
print(trie.list_words())
