class Node:
    def __init__(self, e, p, n):
        self._element = e
        self._prev = p
        self._next = n


class _DoublyLinkedBase:
    def __init__(self):
        self._header = Node(None, None, None)
        self._trailer = Node(None, None, None)
        self._header._next = self._trailer
        self._trailer._prev = self._header  # slip d: pass
        self._size = 0

    def __len__(self):
        return self._size

    def _insert(self, p, e, s):
        n = Node(e, p, s)  # slip b: n = Node(e, s, p)
        p._next = n
        s._prev = n  # slip a: pass
        self._size += 1

    def _delete(self, n):
        n._prev._next = n._next
        n._next._prev = n._prev  # slip c: n._next._prev = n._next
        self._size -= 1
        n._prev = n._next = None


class LinkedDeque(_DoublyLinkedBase):
    def add_first(self, e):
        self._insert(self._header, e, self._header._next)

    def remove_first(self):
        self._delete(self._header._next)


d = LinkedDeque()
d.add_first(1)
d.add_first(2)
# case a
# case b
# case c
d.remove_first()
# case d
