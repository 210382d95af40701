import builtins
import random
import sys

from pyllist import dllist

NODES, OPERATIONS = 100_000, int(sys.argv[1])


def churn(operations):
    for _ in range(operations // 2):
        slot = rng.randrange(NODES // 2, NODES)
        items.remove(nodes[slot])
        nodes[slot] = items.append(slot)


builtins.slip = False
rng, items = random.Random(1), dllist()
nodes = [items.append(value) for value in range(NODES)]
churn(OPERATIONS // 2)
# The churn keeps away from here, so damage done by this one call lasts.
builtins.slip = True
items.remove(nodes[NODES // 4])
builtins.slip = False
churn(OPERATIONS // 2)
