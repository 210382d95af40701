class Term:
    def __init__(self, c, e):
        self.c, self.e, self.next = c, e, None


class Buf:
    def __init__(self):
        self.head = self.tail = None
        self.length = 0
        self.count = 0
        self.last = None

    def __len__(self):
        return self.length

    def write(self, s):
        t = Term(s, 0)
        if self.tail:
            self.tail.next = t
        else:
            self.head = t
        self.tail = t
        self.length += len(s)
        self.count += 1

    def find(self, s):
        t = self.head
        while t.c != s:
            t = t.next
        self.last = t

    def read(self):
        t = self.head
        self.head = t.next
        self.length -= len(t.c)
        if not self.head:
            self.tail = None


class Lazy:
    def __init__(self):
        self.head = None
        self._size = None

    def push(self, v):
        t = Term(v, 0)
        t.next = self.head
        self.head = t
        self._size = -1

    def __len__(self):
        if self._size < 0:
            self._size = 0
            t = self.head
            while t:
                self._size += 1
                t = t.next
        return self._size


class Bounded:
    def __init__(self, size):
        self.head = None
        self.size = size
        self.top = -1

    def push(self, v):
        t = Term(v, 0)
        t.next = self.head
        self.head = t
        self.top += 1

    def pop(self):
        self.head = self.head.next
        self.top -= 1

    def is_full(self):
        return self.top + 1 == self.size


# case sound1
b = Buf()
b.write("a")
b.write("b")
b.write("cde")
b.find("cde")
b.write("x")
b.read()
b.read()
# case sound2
l = Lazy()
l.push(1)
len(l)
l.push(2)
l.push(3)
len(l)
l.push(4)
# case sound3
l = Bounded(2)
l.push(1)
l.push(2)
l.is_full()
l.pop()
