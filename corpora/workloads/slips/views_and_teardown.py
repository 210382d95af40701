class Node:
    def __init__(self, d):
        self.data = d
        self.next = self.prev = None


class DLL:
    def __init__(self, head=None):
        self.head = head
        self.tail = head
        self.size = 1 if head else 0

    def add(self, d):
        n = Node(d)
        n.prev = self.tail
        if self.tail:
            self.tail.next = n
        else:
            self.head = n
        self.tail = n
        self.size += 1

    def view(self, a, b, k):
        v = DLL()
        v.head = a
        v.tail = b
        v.size = k
        return v

    def clear(self):
        while self.head:
            n = self.head
            self.head = n.next
            n.next = n.prev = None
        self.tail = None
        self.size = 0

    def __del__(self):
        n = self.head
        while n:
            n.prev = None
            n = n.next

    def rotate(self):
        self.tail.next = self.head
        self.head.prev = self.tail
        self.head = self.head.next
        self.tail = self.tail.next
        self.head.prev = self.tail.next = None

    def drain(self):
        while self.head:
            n = self.head
            self.head = n.next
            yield n.data
        self.tail = None
        self.size = 0

    def __len__(self):
        return self.size


class Cursor:
    def __init__(self, l):
        self.l = l
        self.first = l.head

    def advance(self):
        self.first = self.first.next

    def insert(self, d):
        n = Node(d)
        n.prev = self.first
        n.next = self.first.next
        n.next.prev = n
        self.first.next = n
        self.l.size += 1


def make():
    l = DLL()
    for i in range(5):
        l.add(i)
    return l


# case sound1
l = make()
l.rotate()
l.clear()
l.add(1)
l.add(2)
del l
l = make()
# case sound2
l = make()
for x in l.drain():
    len(l)
# case sound3
l = make()
c = Cursor(l)
c.advance()
c.insert(7)
c.advance()
c.insert(8)
# case sound4
l = make()
v = l.view(l.head.next, l.tail.prev, 3)
# case sound5
l = make()
l.head.next.prev = None
l.add(1)
l.rotate()
