class Node:
    def __init__(self, v):
        self.v = v
        self.next = self.prev = None


class DList:
    def __init__(self, items=()):
        self._head = self._tail = None
        self._len = 0
        for i in items:
            n = Node(i)
            if self._tail:
                self._tail.next = n
                n.prev = self._tail  # slip e: pass
            else:
                self._head = n
            self._tail = n
            self._len += 1

    def __len__(self):
        return self._len

    def __reversed__(self):
        n = self._tail
        while n:
            yield n.v
            n = n.prev

    def extend(self, o):
        self._tail.next = o._head
        o._head.prev = self._tail  # slip a: pass
        self._tail = o._tail  # slip b: pass
        self._len += o._len  # slip c: pass

    def split(self):
        r = DList()
        m = self._head.next
        r._head, r._tail, r._len = m, self._tail, self._len - 1
        m.prev = None  # slip d: pass
        self._head.next = None
        self._tail = self._head
        self._len = 1
        return r

    def clear(self):
        self._head = self._tail = None
        self._len = 0  # slip f: pass

    def __delitem__(self, i):
        self._head = self._head.next
        self._head.prev = None  # slip g: pass
        self._len -= 1


a = DList([1, 2, 3])
# case a
a.extend(DList([4, 5]))
# case b
a.extend(DList([4, 5]))
# case c
a.extend(DList([4, 5]))
# case d
b = a.split()
# case e
# case f
a.clear()
# case g
del a[0]
