# Lecture 8. Coalesced hashing: the "links" are slot numbers.
from dataclasses import dataclass
from typing import Optional

@dataclass
class Slot:
    key: Optional[int] = None
    next: Optional[int] = None

class Table:
    def __init__(self, size):
        self.slots = [Slot() for _ in range(size)]
        self.tail = size - 1

    def insert(self, key):
        slot = self.slots[key % len(self.slots)]
        if slot.key is None:
            slot.key = key
            return
        while slot.next is not None:
            slot = self.slots[slot.next]
        while self.slots[self.tail].key is not None:
            self.tail -= 1
        self.slots[self.tail].key = key
        slot.next = self.tail

table = Table(11)
for key in (3, 14, 25, 7, 18, 10, 36):
    table.insert(key)
print([(s.key, s.next) for s in table.slots])
