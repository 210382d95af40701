import random

from skiplistcollections import SkipListDict

rng = random.Random(31)
keys = rng.sample(range(500), 60)
index = SkipListDict(capacity=64, random=rng.random)
for key in keys:
    index[key] = str(key)
for key in [max(keys), min(keys), *keys[:25]]:
    index.pop(key, None)
print(list(index.keys()))
