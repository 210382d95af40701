import random

from fibonacci_heap_mod import Fibonacci_heap, merge

rng = random.Random(13)
first, second = Fibonacci_heap(), Fibonacci_heap()
entries = [first.enqueue(key, float(key)) for key in rng.sample(range(100, 400), 30)]
for key in range(4):
    second.enqueue(key, float(key))
heap = merge(first, second)
print([heap.dequeue_min().get_value() for _ in range(4)])
for entry in rng.sample(entries, 10):
    heap.decrease_key(entry, entry.get_priority() - 100)
heap.delete(entries[7])
print([heap.dequeue_min().get_value() for _ in range(29)])
