class Node:
    def __init__(self, val=None):
        self.val = val
        self.next = None


class MyLinkedList:
    def __init__(self):
        self.head = Node()
        self.tail = self.head
        self.size = 0

    def addAtHead(self, v):
        n = Node(v)
        n.next = self.head.next
        self.head.next = n
        if self.size == 0: self.tail = n  # slip a: pass
        self.size += 1

    def addAtTail(self, v):
        self.tail.next = Node(v)
        self.tail = self.tail.next
        self.size += 1  # slip c: pass

    def deleteAtIndex(self, i):
        p = self.head
        for _ in range(i):
            p = p.next
        p.next = p.next.next
        if p.next is None: self.tail = p  # slip b: pass
        self.size -= 1


l = MyLinkedList()
# case a
l.addAtHead(1)
l.addAtHead(2)
# case b
l.addAtTail(1)
l.addAtTail(2)
l.deleteAtIndex(1)
# case c
l.addAtTail(1)
l.addAtTail(2)
