import random

from pygorithm.data_structures import linked_list, tree, trie

keys = random.Random(24).sample(range(100), 14)
one_way, both_ways = linked_list.SinglyLinkedList(), linked_list.DoublyLinkedList()
ring, search = linked_list.CircularLinkedList(), tree.BinarySearchTree()
for key in keys:
    for items in (one_way, both_ways):
        items.insert_at_start(key)
        items.insert_at_end(key + 100)
    ring.insert(key)
    search.insert(key)
for key in (keys[-1], keys[4], keys[-1] + 100):
    one_way.delete(key)
    both_ways.delete(key)
for key in (keys[0], keys[5]):
    ring.delete(key)
for key in keys[3:8]:
    search.delete(key)
print(one_way.get_data(), both_ways.get_data(), ring.get_data(), search.inorder())

nodes = [tree.Node(key) for key in range(7)]
for index in range(3):
    nodes[index].set_left(nodes[2 * index + 1])
    nodes[index].set_right(nodes[2 * index + 2])
print(tree.BinaryTree().inorder(nodes[0]))

words = trie.Trie()
for word in ("car", "cart", "cat", "dog", "dot", "cub"):
    words.insert(word)
print(words.find_words("ca"))
