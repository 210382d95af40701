from linkedlistx import DoubleLinkedList

items = DoubleLinkedList()
for value in range(1, 7):
    items.insert_at_end(value)
items.delete(6)
