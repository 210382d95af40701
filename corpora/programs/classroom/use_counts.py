class Entry:
    def __init__(self, key):
        self.key = key
        self.tier = None
        self.prev = None
        self.next = None

class Tier:
    def __init__(self, uses):
        self.uses = uses
        self.prev = None
        self.next = None
        self.oldest = None
        self.newest = None

    def admit(self, entry):
        entry.tier, entry.prev, entry.next = self, self.newest, None
        if self.newest is None:
            self.oldest = entry
        else:
            self.newest.next = entry
        self.newest = entry

    def release(self, entry):
        if entry.prev is None:
            self.oldest = entry.next
        else:
            entry.prev.next = entry.next
        if entry.next is None:
            self.newest = entry.prev
        else:
            entry.next.prev = entry.prev

class Tally:
    def __init__(self):
        self.entries = {}
        self.lowest = Tier(1)

    def use(self, key):
        entry = self.entries.get(key)
        if entry is None:
            entry = self.entries[key] = Entry(key)
            return self.lowest.admit(entry)
        tier = entry.tier
        tier.release(entry)
        if tier.next is None:
            higher = Tier(tier.uses + 1)
            higher.prev = tier
            tier.next = higher
        tier.next.admit(entry)

tally = Tally()
for key in "qrstuvwxyzqrstuqrsq":
    tally.use(key)
