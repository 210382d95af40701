class Link:
    next = None
    previous = None

    def __init__(self, x):
        self.value = x

    def displayLink(self):
        print("{}".format(self.value), end=" ")


class LinkedList:
    def __init__(self):
        self.head = None
        self.tail = None

    def insertHead(self, x):
        newLink = Link(x)
        if self.isEmpty() == True:
            self.tail = newLink
        else:
            self.head.previous = newLink  # slip a: pass
        newLink.next = self.head
        self.head = newLink

    def deleteHead(self):
        temp = self.head
        self.head = self.head.next
        if self.head is None:
            self.tail = None  # slip b: pass
        else:
            self.head.previous = None
        return temp

    def insertTail(self, x):
        newLink = Link(x)
        newLink.next = None
        self.tail.next = newLink
        newLink.previous = self.tail  # slip c: pass
        self.tail = newLink

    def deleteTail(self):
        temp = self.tail
        self.tail = self.tail.previous
        self.tail.next = None
        return temp

    def isEmpty(self):
        return self.head is None


l = LinkedList()
# case a
l.insertHead(1)
l.insertHead(2)
# case b
l.insertHead(1)
l.deleteHead()
# case c
l.insertHead(1)
l.insertTail(2)
l.insertTail(3)
