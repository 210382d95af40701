class Node:
    def __init__(self, v):
        self.v = v
        self.next = self.prev = None


class Chain:
    def __init__(self):
        self.head = self.tail = None
        self.size = 0

    def append(self, v):
        n = Node(v)
        n.prev = self.tail
        if self.tail:
            self.tail.next = n
        else:
            self.head = n
        self.tail = n
        self.size += 1
        return n

    def close(self):
        self.tail.next = self.head
        self.head.prev = self.tail

    def open(self):
        self.tail.next = None
        self.head.prev = None

    def unlink(self, n):
        if n.prev:
            n.prev.next = n.next
        else:
            self.head = n.next
        if n.next:
            n.next.prev = n.prev
        else:
            self.tail = n.prev

    def link_front(self, n):
        n.prev = None
        n.next = self.head
        self.head.prev = n
        self.head = n

    def remove(self, n):
        self.unlink(n)
        self.size -= 1

    def steal(self, o):
        self.tail.next = o.head
        o.head.prev = self.tail
        self.tail = o.tail
        self.size += o.size

    def __iter__(self):
        n = self.head
        while n:
            yield n
            n = n.next


class Cache:
    def __init__(self):
        self.l = Chain()
        self.d = {}

    def put(self, k):
        self.d[k] = self.l.append(k)

    def touch(self, k):
        self.l.unlink(self.d[k])
        self.l.link_front(self.d[k])


def link(a, b):
    a.next = b
    b.prev = a


c = Chain()
ns = [c.append(i) for i in range(4)]
# case sound1
c.close()
c.open()
c.append(5)
# case sound2
c.close()
# case sound3
k = Cache()
for i in range(4):
    k.put(i)
k.touch(2)
k.touch(3)
k.put(9)
k.touch(1)
# case sound4
o = Chain()
o.append(1)
o.append(2)
c.steal(o)
c.append(3)
c.remove(o.head)
# case sound5
for n in c:
    if n.v % 2:
        c.remove(n)
# case sound6
a, b, d, e = Node(1), Node(2), Node(3), Node(4)
link(a, b)
link(b, d)
link(a, e)
link(e, b)
link(d, a)
# case sound7
import copy, pickle

d = copy.deepcopy(c)
d.append(1)
e = pickle.loads(pickle.dumps(c))
e.remove(e.head)
# case sound8
c.unlink(ns[2])
c.link_front(ns[2])
c.append(7)
