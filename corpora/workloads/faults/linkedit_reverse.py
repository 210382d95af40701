from linkedit import singlyLinkedList

items = singlyLinkedList([1, 2, 3])
for value in range(4, 8):
    items.append(value)
items.reverse()
