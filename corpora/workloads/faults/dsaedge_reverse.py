from dsaedge.linked_lists.circular_singly_linked_list import CircularSinglyLinkedList

ring = CircularSinglyLinkedList()
for value in range(6):
    ring.append(value)
ring.reverse()
