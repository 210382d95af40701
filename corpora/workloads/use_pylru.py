import random

import pylru

rng = random.Random(25)
cache = pylru.lrucache(6)
for step in range(80):
    key = rng.randrange(12)
    if step % 8 == 7:
        cache.pop(key, None)
    elif cache.get(key) is None:
        cache[key] = step
    if step % 25 == 24:
        cache.size(rng.choice([4, 9]))
cache.size(3)
print(list(cache.items()), cache.popitem())
cache.clear()
