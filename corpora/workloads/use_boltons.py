import random

from boltons.cacheutils import LRI, LRU
from boltons.dictutils import OrderedMultiDict

rng = random.Random(7)
for cache in (LRI(max_size=6), LRU(max_size=6)):
    for step in range(60):
        key = rng.randrange(12)
        if step % 7 == 6:
            cache.pop(key, None)
        elif cache.get(key) is None or step % 3 == 0:
            cache[key] = step
    print(sorted(cache.items()))
    cache.clear()

headers = OrderedMultiDict()
for step in range(20):
    headers.add(rng.choice("abcdef"), step)
headers["a"] = -1
headers.poplast()
del headers["c"]
print(headers.items(multi=True))
headers.clear()
