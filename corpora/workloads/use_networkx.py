import random

from networkx.utils.heaps import PairingHeap

rng = random.Random(18)
heap = PairingHeap()
for key, value in enumerate(rng.sample(range(100, 500), 40)):
    heap.insert(key, value)
for _ in range(12):
    print(heap.pop())
    heap.insert(rng.randrange(40), rng.randrange(100, 200))
    heap.insert(rng.randrange(40), rng.randrange(400, 600), allow_increase=True)
while heap:
    print(heap.pop())
