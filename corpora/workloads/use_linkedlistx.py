from linkedlistx import (
    CircularDoubleLinkedList,
    CircularLinkedList,
    DoubleLinkedList,
    SingleLinkedList,
)

for kind in (SingleLinkedList, DoubleLinkedList, CircularLinkedList, CircularDoubleLinkedList):
    items = kind()
    for value in range(1, 6):
        items.insert_at_end(value)
        items.insert_at_beginning(-value)
    items.append(50, 3)
    items.remove(2)
    items.del_at_start()
    items.del_at_end()
    items.reverse()
    items.display()
