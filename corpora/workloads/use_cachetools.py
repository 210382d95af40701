import random

from cachetools import LFUCache, TTLCache

rng = random.Random(8)
now = 0
caches = TTLCache(8, ttl=25, timer=lambda: now), LFUCache(8)
for cache in caches:
    for step in range(100):
        now += rng.randrange(4)
        key = rng.randrange(14)
        if step % 9 == 8:
            cache.pop(key, None)
        elif cache.get(key) is None or step % 4 == 0:
            cache[key] = step
    print(sorted(cache.items()), cache.popitem())
    cache.clear()
