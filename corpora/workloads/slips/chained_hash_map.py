class Entry:
    def __init__(self, k, v, nxt=None):
        self.key, self.value, self.next = k, v, nxt


class HashMap:
    def __init__(self):
        self.buckets = [None] * 2
        self.size = 0

    def __len__(self):
        return self.size

    def put(self, k, v):
        i = k % len(self.buckets)
        e = self.buckets[i]
        while e:
            if e.key == k:
                e.value = v  # slip b: e.value = v; self.size += 1
                return
            e = e.next
        self.buckets[i] = Entry(k, v, self.buckets[i])
        self.size += 1

    def remove(self, k):
        i = k % len(self.buckets)
        self.buckets[i] = self.buckets[i].next
        self.size -= 1  # slip a: pass


m = HashMap()
for k in range(4):
    m.put(k, k)
# case a
m.remove(3)
# case b
m.put(3, 1)
