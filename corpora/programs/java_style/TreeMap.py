class TreeMap:
    class Entry:
        def __init__(self, key, value):
            self.key = key
            self.value = value
            self._left = None
            self._right = None
            self._parent = None

        @property
        def left(self):
            return self._left

        @left.setter
        def left(self, entry):
            self._left = entry
            entry._parent = self

        @property
        def right(self):
            return self._right

        @right.setter
        def right(self, entry):
            self._right = entry
            entry._parent = self

        def getDepth(self):
            return 0 if self._parent is None else self._parent.getDepth() + 1

    def __init__(self, comparator):
        self.comparator = comparator
        self.root = None

    def put(self, key, value):
        last, entry, order = None, self.root, 0
        while entry is not None:
            order = self.comparator.compare(key, entry.key)
            if order == 0:
                entry.value = value
                return entry
            last, entry = entry, (entry.left if order < 0 else entry.right)
        entry = TreeMap.Entry(key, value)
        if last is None:
            self.root = entry
        elif order < 0:
            last.left = entry
        else:
            last.right = entry
        return entry


class IntegerComparator:
    def compare(self, a, b):
        return a - b


squares = TreeMap(IntegerComparator())
for n in [8, 3, 12, 1, 5, 10, 15, 4]:
    print(squares.put(n, n * n).getDepth())
