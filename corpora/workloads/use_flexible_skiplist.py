import random

from flexible_skiplist import skiplist

random.seed(14)
keys = random.sample(range(500), 50)
items = skiplist(sorted(keys[:16]), key=lambda value: value)
for key in keys[16:]:
    items.insert(key)
for key in keys[:20]:
    items.remove(key)
print(items[0], items[29])
