from pyinterview.linked_lists import LL_to_array, append_LL, array_to_LL, remove_LL, reverse_LL
from pyinterview.trees import TreeNode, in_order_traversal, invert
from pyinterview.tries import Trie

head = array_to_LL([1, 2, 3, 4, 5, 6])
head = append_LL(head, 7)
head = remove_LL(head, 3)
head = reverse_LL(head)
print(LL_to_array(head))

root = TreeNode(4, TreeNode(2, TreeNode(1), TreeNode(3)), TreeNode(6, TreeNode(5), TreeNode(7)))
print(in_order_traversal(invert(root)))

trie = Trie()
for word in ("wait", "waiter", "shop", "shopper", "ship", "at"):
    trie.add_word(word)
print(trie.search("shop"))
