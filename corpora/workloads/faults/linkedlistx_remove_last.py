from linkedlistx import SingleLinkedList

items = SingleLinkedList()
for value in range(1, 7):
    items.insert_at_end(value)
items.remove(6)
