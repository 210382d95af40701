from pygorithm.data_structures.linked_list import CircularLinkedList

ring = CircularLinkedList()
for value in range(6):
    ring.insert(value)
ring.delete(5)
