class Node:
    def __init__(self, d, next=None):
        self.data = d
        self.next = next
        self.prev = None


class Queue:
    "The tail is only meaningful while there is a head."

    def __init__(self):
        self.head = self.tail = None

    def put(self, d):
        n = Node(d)
        if self.head is None:
            self.head = self.tail = n
        else:
            self.tail.next = n
            self.tail = n


class TwoLock:
    def __init__(self):
        self.head = self.tail = Node(None)
        self.size = 0

    def put(self, d):
        self.tail.next = Node(d)
        self.tail = self.tail.next
        self.size += 1

    def get(self):
        self.head = self.head.next
        self.size -= 1
        return self.head.data

    def __len__(self):
        return self.size


class LazyDummy:
    def __init__(self):
        self.head = Node(None)
        self.length = 0

    def add(self, d):
        self.head.next = Node(d, self.head.next)
        self.length += 1

    def clear(self):
        self.head = Node(None)
        self.length = 0

    def reverse(self):
        h = Node(None)
        c = self.head.next
        while c:
            c.next, h.next, c = h.next, c, c.next
        self.head = h


class PStack:
    def __init__(self, top=None, size=0):
        self.top = top
        self.size = size

    def push(self, d):
        return PStack(Node(d, self.top), self.size + 1)

    def pop(self):
        return PStack(self.top.next, self.size - 1)


class It:
    def __init__(self, l):
        self.head = l.head
        self.count = 0

    def __iter__(self):
        return self

    def __next__(self):
        if not self.head:
            raise StopIteration
        n = self.head
        self.head = n.next
        self.count += 1
        return n

    def remove_next(self):
        self.head.next = self.head.next.next


class Window:
    def __init__(self, size):
        self.size = size
        self.head = self.tail = None
        self.count = 0

    def add(self, d):
        n = Node(d)
        if self.tail:
            self.tail.next = n
        else:
            self.head = n
        self.tail = n
        self.count += 1
        if self.count > self.size:
            self.head = self.head.next

    def __len__(self):
        return min(self.count, self.size)


# case sound1
q = TwoLock()
q.put(1)
q.put(2)
q.get()
q.put(3)
q.get()
q.get()
q.put(1)
# case sound2
l = LazyDummy()
l.add(1)
l.add(2)
l.reverse()
l.add(3)
l.clear()
l.add(1)
# case sound3
a = PStack().push(1).push(2)
b = a.push(3)
c = a.pop().push(4)
# case sound4
q = Queue()
for i in range(4):
    q.put(i)
list(It(q))
# case sound5
w = Window(3)
for i in range(8):
    w.add(i)
