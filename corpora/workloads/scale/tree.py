import builtins
import random
import sys

from rbtree import RedBlackTree

NODES, OPERATIONS = 100_000, int(sys.argv[1])


def churn(operations):
    for _ in range(operations // 2):
        key = rng.randrange(NODES // 2, NODES)
        tree.delete(key)
        tree.insert(key)


builtins.slip = False
rng, tree = random.Random(1), RedBlackTree()
for key in rng.sample(range(NODES), NODES):
    tree.insert(key)
churn(OPERATIONS // 2)
# The churn keeps away from here, so damage done by this one call lasts.
builtins.slip = True
tree.insert(NODES // 4 + 0.5)
builtins.slip = False
churn(OPERATIONS // 2)
