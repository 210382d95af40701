from linkedlistx import DoubleLinkedList

items = DoubleLinkedList()
for value in range(4):
    items.insert_at_end(value)
for _ in range(4):
    items.del_at_start()
