import builtins
import random
import sys

from cachetools import TTLCache

NODES, OPERATIONS = 100_000, int(sys.argv[1])


def churn(operations):
    for _ in range(operations // 2):
        key = rng.randrange(NODES // 2, NODES)
        cache[key] = cache[key] + 1


builtins.slip = False
rng, cache = random.Random(1), TTLCache(NODES, ttl=3600)
for key in range(NODES):
    cache[key] = 0
churn(OPERATIONS // 2)
# The churn keeps away from here, so damage done by this one call lasts.
builtins.slip = True
del cache[NODES // 4]
builtins.slip = False
churn(OPERATIONS // 2)
