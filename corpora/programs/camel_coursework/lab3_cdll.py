# Lab 3: circular doubly linked list
class Node:
    def __init__(self, data):
        self.data = data
        self.next = None
        self.prev = None

class CDLL:
    def __init__(self):
        self.head = None

    def insertAtEnd(self, data):
        newNode = Node(data)
        if self.head is None:
            newNode.next = newNode
            newNode.prev = newNode
            self.head = newNode
            return
        lastNode = self.head.prev
        lastNode.next = newNode
        newNode.prev = lastNode
        newNode.next = self.head
        self.head.prev = newNode

    def insertAtBeg(self, data):
        self.insertAtEnd(data)
        self.head = self.head.prev

    def deleteLast(self):
        if self.head.next == self.head:
            self.head = None
        else:
            secondLast = self.head.prev.prev
            secondLast.next = self.head
            self.head.prev = secondLast

obj = CDLL()
for i in range(3):
    obj.insertAtEnd(i)
    obj.insertAtBeg(-i - 1)
obj.deleteLast()
print("First:", obj.head.data, "Last:", obj.head.prev.data)
