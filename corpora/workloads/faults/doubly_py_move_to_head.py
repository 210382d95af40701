from doubly_py_linked_list import DoublyLinkedList

items = DoublyLinkedList()
nodes = [items.insert_tail(value) for value in range(6)]
items.pop_head()
items.move_to_head(nodes[3])
