from ofnodes.structures.singlylinkedlist import SinglyLinkedList
from ofnodes.structures.stack import Stack

items, stack = SinglyLinkedList([4, 8]), Stack()
for value in (5, 1, 7, 3):
    items.insert_head(value)
    items.insert_tail(value * 10)
    stack.push(value)
items.insert_after_target(4, 6)
items.insert_before_target(8, 2)
items.remove(6)
items.remove_head()
items.remove_tail()
items.reverse_order()
items.print_node_data()
print(stack.pop())
