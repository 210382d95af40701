from linkedlistx import CircularLinkedList

ring = CircularLinkedList()
for value in range(1, 7):
    ring.insert_at_end(value)
ring.delete(3)
