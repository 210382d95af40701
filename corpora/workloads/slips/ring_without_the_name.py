class Node:
    def __init__(self, d):
        self.data = d
        self.next = None


class CreateList:
    def __init__(self):
        self.head = None
        self.tail = None

    def add(self, d):
        n = Node(d)
        if self.head is None:
            self.head = self.tail = n
            n.next = n  # slip a: pass
        else:
            self.tail.next = n
            self.tail = n
            n.next = self.head  # slip b: pass

    def addAtStart(self, d):
        n = Node(d)
        n.next = self.head
        self.head = n
        self.tail.next = n  # slip c: pass

    def deleteEnd(self):
        c = self.head
        while c.next != self.tail:
            c = c.next
        c.next = self.head
        self.tail = c  # slip d: pass

    def display(self):
        c = self.head
        while c.next != self.head:
            c = c.next


l = CreateList()
l.add(1)
# case a
# case b
l.add(2)
l.add(3)
# case c
l.addAtStart(0)
# case d
l.add(2)
l.add(3)
l.deleteEnd()
