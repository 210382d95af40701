import weakref


class Node:
    def __init__(self, v):
        self._v = v
        self._next = None
        self._prev = None

    @property
    def next(self):
        return self._next

    @next.setter
    def next(self, n):
        if n is not None and not isinstance(n, Node):
            raise TypeError
        self._next = n

    @property
    def prev(self):
        return self._prev and self._prev()

    @prev.setter
    def prev(self, n):
        self._prev = weakref.ref(n) if n else None


class Deque:
    def __init__(self):
        self.__first = self.__last = None
        self.__n = 0

    def __len__(self):
        return self.__n

    def addLast(self, v):
        n = Node(v)
        if self.__last:
            self.__last.next = n
            n.prev = self.__last  # slip a: pass
        else:
            self.__first = n
        self.__last = n
        self.__n += 1

    def removeFirst(self):
        n = self.__first
        self.__first = n.next
        if self.__first: self.__first.prev = None  # slip b: if self.__first: pass
        else: self.__last = None  # slip c: else: pass
        self.__n -= 1
        return n

    def removeLast(self):
        self.__last = self.__last.prev
        self.__last.next = None  # slip d: pass
        self.__n -= 1


d = Deque()
d.addLast(1)
d.addLast(2)
# case a
# case b
x = d.removeFirst()
# case c
d.removeFirst()
d.removeFirst()
# case d
d.removeLast()
