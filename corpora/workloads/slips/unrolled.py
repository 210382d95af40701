class Block:
    def __init__(self):
        self.items = []
        self.next = None
        self.prev = None


class Unrolled:
    def __init__(self):
        self.head = self.tail = Block()
        self.length = 0

    def __len__(self):
        return self.length

    def append(self, v):
        if len(self.tail.items) == 2:
            b = Block()
            b.prev = self.tail  # slip a: pass
            self.tail.next = b
            self.tail = b
        self.tail.items.append(v)
        self.length += 1

    def pop(self):
        self.length -= 1
        v = self.tail.items.pop()
        if not self.tail.items and self.tail.prev:
            self.tail.prev.next = None
            self.tail = self.tail.prev  # slip b: pass
        return v


u = Unrolled()
for i in range(5):
    u.append(i)
# case a
# case b
u.pop()
# case sound1
u = Unrolled()
u.append(1)
