from collections import defaultdict

class Entry:
    def __init__(self, key=None, val=None):
        self.key, self.val, self.freq = key, val, 1
        self.prev = self.next = self

    def unlink(self):
        self.prev.next = self.next
        self.next.prev = self.prev

    def attach(self, e):
        e.prev, e.next = self, self.next
        self.next.prev = e
        self.next = e

class LFUCache:
    def __init__(self, capacity):
        self.capacity, self.low = capacity, 1
        self.keys = {}
        self.buckets = defaultdict(Entry)

    def get(self, key):
        e = self.keys.get(key)
        if e is None:
            return -1
        e.unlink()
        guard = self.buckets[e.freq]
        if guard.next is guard and self.low == e.freq:
            self.low += 1
        e.freq += 1
        self.buckets[e.freq].attach(e)
        return e.val

    def put(self, key, val):
        if key in self.keys:
            self.keys[key].val = val
            self.get(key)
            return
        if len(self.keys) == self.capacity:
            victim = self.buckets[self.low].prev
            victim.unlink()
            del self.keys[victim.key]
        self.keys[key] = e = Entry(key, val)
        self.buckets[1].attach(e)
        self.low = 1

lfu = LFUCache(5)
for k in "abcdeabfg":
    lfu.put(k, ord(k))
assert lfu.get("c") == -1 and lfu.get("a") == 97
