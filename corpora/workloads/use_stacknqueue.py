from stackNqueue.DoublyCircularLinkedList import DoublyCircularLinkedList

ring = DoublyCircularLinkedList()
for value in range(8):
    ring.append(value)
ring.insert(0, 50)
ring.insert(4, 51)
ring.insert(10, 52)
print(ring.pop(), ring.pop(0), ring.pop(3), ring.pop(7))
ring.printList()
