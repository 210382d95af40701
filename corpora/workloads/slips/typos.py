class Node:
    def __init__(self, data=None):
        self.data = data
        self.next = None
        self.prev = None


class DLL:
    def __init__(self):
        self.head = None
        self.tail = None
        self.count = 0

    def append(self, d):
        n = Node(d)
        if self.head is None:
            self.head = n
            self.tail = n  # slip e: self.tale = n
        else:
            n.prev = self.tail  # slip a: n.previous = self.tail  # slip f: n.prev == self.tail  # slip g: n.prev = self.tail.data
            self.tail.next = n
            self.tail = n  # slip b: self.last = n
        self.count += 1  # slip h: self.count =+ 1

    def pop_front(self):
        self.head = self.head.next
        self.head.prev = None  # slip c: self.head.previous = None  # slip d: self.prev = None
        self.count -= 1

    def backwards(self):
        n = self.tail
        while n:
            print(n.data)
            n = n.prev


l = DLL()
# case a
for i in range(3):
    l.append(i)
# case b
for i in range(3):
    l.append(i)
# case c
for i in range(3):
    l.append(i)
l.pop_front()
# case d
for i in range(3):
    l.append(i)
l.pop_front()
# case e
l.append(1)
# case f
for i in range(3):
    l.append(i)
# case g
for i in range(3):
    l.append(i)
# case h
for i in range(3):
    l.append(i)
