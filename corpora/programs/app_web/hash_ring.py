from zlib import crc32


class Shard:
    def __init__(self, name):
        self.name = name
        self.token = crc32(name.encode()) % 360
        self.successor = self
        self.keys = {}

    def precedes(self, token):
        gap = (self.successor.token - self.token) % 360 or 360
        return (token - self.token) % 360 < gap

    def owner_of(self, token):
        shard = self
        while not shard.precedes(token):
            shard = shard.successor
        return shard

    def join(self, seed):
        before = seed.owner_of(self.token)
        self.successor = before.successor
        before.successor = self

    def put(self, key, value):
        shard = self.owner_of(crc32(key.encode()) % 360)
        shard.keys[key] = shard.successor.keys[key] = value
        return shard.name


seed = Shard("cache-0")
for n in range(1, 5):
    Shard(f"cache-{n}").join(seed)
print([seed.put(f"session:{n}", n) for n in range(6)])
