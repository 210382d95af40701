class Slot:
    def __init__(self):
        self.next = None
        self.prev = None
        self.v = None


class Pool:
    def __init__(self, n):
        self.head = self.tail = self.free = None
        self.size = 0
        self.capacity = n
        for _ in range(n):
            s = Slot()
            s.next = self.free
            self.free = s

    def __len__(self):
        return self.size

    def add(self, v):
        s = self.free
        self.free = s.next
        s.v = v
        s.next = None
        s.prev = self.tail
        if self.tail:
            self.tail.next = s
        else:
            self.head = s
        self.tail = s
        self.size += 1

    def pop(self):
        s = self.head
        self.head = s.next
        if self.head:
            self.head.prev = None
        else:
            self.tail = None
        s.next = self.free
        self.free = s
        self.size -= 1


class RingBuffer:
    def __init__(self, n):
        self.front = self.rear = cur = Slot()
        self.size = 0
        for _ in range(n - 1):
            s = Slot()
            cur.next = s
            s.prev = cur
            cur = s
        cur.next = self.front
        self.front.prev = cur

    def __len__(self):
        return self.size

    def enqueue(self, v):
        if self.size:
            self.rear = self.rear.next
        self.rear.v = v
        self.size += 1

    def dequeue(self):
        self.front.v = None
        self.size -= 1
        if self.size:
            self.front = self.front.next


# case sound1
p = Pool(4)
p.add(1)
p.add(2)
p.add(3)
p.pop()
p.add(4)
p.pop()
p.pop()
p.pop()
p.add(1)
# case sound2
r = RingBuffer(4)
r.enqueue(1)
r.enqueue(2)
r.dequeue()
r.enqueue(3)
# case sound3
r = RingBuffer(2)
r.enqueue(1)
