class Node:
    def __init__(self, data):
        self.data = data
        self.next = None
        self.prev = None


class CDLL:
    def __init__(self):
        self.head = None
        self.tail = None

    def create(self, v):
        n = Node(v)
        self.head = self.tail = n
        n.next = n  # slip f: pass
        n.prev = n  # slip f: pass  # slip g: pass

    def add_end(self, v):
        n = Node(v)
        n.next = self.head
        n.prev = self.tail
        self.head.prev = n  # slip a: pass
        self.tail.next = n
        self.tail = n  # slip h: pass

    def pop_first(self):
        self.head = self.head.next
        self.head.prev = self.tail  # slip b: pass  # slip c: pass  # slip d: self.head.prev = None
        self.tail.next = self.head  # slip c: pass

    def pop_last(self):
        self.tail = self.tail.prev
        self.tail.next = self.head  # slip e: self.tail.next = None
        self.head.prev = self.tail

    def show(self):
        n = self.head
        while n:
            print(n.data)
            if n == self.tail:
                break
            n = n.next


l = CDLL()
l.create(0)
# case a
l.add_end(1)
l.add_end(2)
# case b
l.add_end(1)
l.add_end(2)
l.pop_first()
# case c
l.add_end(1)
l.add_end(2)
l.pop_first()
# case d
l.add_end(1)
l.add_end(2)
l.pop_first()
# case e
l.add_end(1)
l.add_end(2)
l.pop_last()
# case f
l.add_end(1)
l.add_end(2)
l.show()
# case h
l.add_end(1)
