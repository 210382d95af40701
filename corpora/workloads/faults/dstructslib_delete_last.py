from dstructlib.linked_list.doubly_linked_list import DoublyLinkedList

items = DoublyLinkedList([1, 2])
for value in range(3, 7):
    items.append(value)
items.delete(6)
