import random

from fibheap import Node, fheappop, fheappush, fheapunion, makefheap


def heap_of(keys):
    heap = makefheap()
    for key in keys:
        fheappush(heap, key)
    return heap


rng = random.Random(12)
heap = makefheap()
nodes = [Node(key) for key in rng.sample(range(100, 400), 30)]
for node in nodes:
    heap.insert(node)
fheapunion(heap, heap_of(range(5)))
print([fheappop(heap) for _ in range(5)])
for node in rng.sample(nodes, 10):
    heap.decrease_key(node, node.key - 100)
print([fheappop(heap) for _ in range(30)])
