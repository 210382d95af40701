import random
import types

from dns.btree import BTreeDict
from dns.resolver import LRUCache

rng = random.Random(36)
answer = types.SimpleNamespace(expiration=float("inf"))
cache = LRUCache(max_size=6)
for step in range(60):
    key = rng.randrange(12)
    if step % 9 == 8:
        cache.flush(key)
    elif cache.get(key) is None:
        cache.put(key, answer)
print(sorted(cache.data))
cache.flush()

keys = rng.sample(range(500), 70)
index = BTreeDict(t=3)
for key in keys:
    index[key] = str(key)
for key in keys[:50]:
    del index[key]
print(list(index))
