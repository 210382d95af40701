from doubly_py_linked_list import DoublyLinkedList

items = DoublyLinkedList([1, 2, 3])
for value in range(4, 9):
    items.insert_head(value)
    items.insert_tail(-value)
print(items.pop_head(), items.pop_tail())
items.remove(items.nodes()[3])
items.remove(items.head)
items.remove(items.tail)
print(list(items))
while len(items):
    items.pop_head()
items.insert_head(0)
items.pop_tail()
