class Pair:
    def __init__(self, first, second):
        self.first = first
        self.second = second

    def __eq__(self, other):
        return isinstance(other, Pair) and self.first == other.first and self.second == other.second

    def swapped(self):
        return Pair(self.second, self.first)


class Entry:
    def __init__(self, key, value):
        self.key = key
        self.value = value


class Table:
    def __init__(self):
        self.slots = [None] * 8

    def put(self, key, value):
        self.slots[hash(key) % 8] = Entry(key, value)

    def grow(self):
        old, self.slots = self.slots, [None] * 16
        for entry in filter(None, old):
            self.put(entry.key, entry.value)
