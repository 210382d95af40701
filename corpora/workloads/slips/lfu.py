class Item:
    def __init__(self, key):
        self.key = key
        self.prev = self.next = self.parent = None


class Freq:
    def __init__(self, n):
        self.n = n
        self.prev = self.next = None
        self.head = self.tail = None

    def add(self, it):
        it.parent = self
        it.prev = self.tail
        it.next = None  # slip c: pass
        if self.tail:
            self.tail.next = it
        else:
            self.head = it
        self.tail = it

    def take(self, it):
        if it.prev:
            it.prev.next = it.next
        else:
            self.head = it.next
        if it.next: it.next.prev = it.prev  # slip a: if it.next: pass
        else:
            self.tail = it.prev


class LFU:
    def __init__(self):
        self.first = Freq(1)
        self.items = {}

    def put(self, k):
        self.items[k] = Item(k)
        self.first.add(self.items[k])

    def get(self, k):
        it = self.items[k]
        f = it.parent
        if not f.next or f.next.n != f.n + 1:
            g = Freq(f.n + 1)
            g.next = f.next
            g.prev = f
            if f.next: f.next.prev = g  # slip b: if f.next: pass
            f.next = g
        f.take(it)
        f.next.add(it)
        if not f.head and f.prev:
            f.prev.next = f.next
            f.next.prev = f.prev


c = LFU()
for k in "abc":
    c.put(k)
# case a
c.get("a")
# case b
c.get("c")
c.get("c")
c.get("b")
# case c
c.get("a")
