class CircularQueue:
    class _Node:
        __slots__ = "_element", "_next"

        def __init__(self, element, next):
            self._element = element
            self._next = next

    def __init__(self):
        self._tail = None
        self._size = 0

    def __len__(self):
        return self._size

    def dequeue(self):
        oldhead = self._tail._next
        if self._size == 1:
            self._tail = None  # slip c: pass
        else:
            self._tail._next = oldhead._next  # slip d: pass
        self._size -= 1
        return oldhead._element

    def enqueue(self, e):
        newest = self._Node(e, None)
        if self._size == 0:
            newest._next = newest  # slip a: pass
        else:
            newest._next = self._tail._next  # slip b: newest._next = self._tail
            self._tail._next = newest
        self._tail = newest
        self._size += 1

    def rotate(self):
        self._tail = self._tail._next


q = CircularQueue()
for i in range(3):
    q.enqueue(i)
# case a
# case b
# case c
q.rotate()
q.dequeue()
q.dequeue()
q.dequeue()
# case d
q.dequeue()
