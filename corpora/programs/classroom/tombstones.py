class Slot:
    def __init__(self, key, value):
        self.key = key
        self.value = value

class Table:
    GONE = Slot(None, None)

    def __init__(self):
        self.slots = [None] * 11

    def probe(self, key):
        at = hash(key) % 11
        while self.slots[at] is not None and self.slots[at].key != key:
            at = (at + 1) % 11
        return at

    def __setitem__(self, key, value):
        self.slots[self.probe(key)] = Slot(key, value)

    def __getitem__(self, key):
        return self.slots[self.probe(key)]

    def __delitem__(self, key):
        self.slots[self.probe(key)] = self.GONE

    def rehash(self):
        old, self.slots = self.slots, [None] * 11
        for slot in old:
            if slot is not None and slot is not self.GONE:
                self[slot.key] = slot.value

    def merge(self, other):
        for slot in filter(None, other.slots):
            self[slot.key] = other[slot.key].value

table = Table()
table[1], table[12] = "a", "b"
del table[1]
table.rehash()
