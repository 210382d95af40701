import random

from priority import PriorityTree

rng = random.Random(20)
tree = PriorityTree()
streams = []
for stream in range(1, 40, 2):
    parent = rng.choice([None, *streams])
    tree.insert_stream(stream, parent, rng.randint(1, 32), exclusive=rng.random() < 0.2)
    streams.append(stream)
for _ in range(15):
    stream, parent = rng.sample(streams, 2)
    tree.reprioritize(stream, parent, exclusive=rng.random() < 0.3)
for stream in rng.sample(streams, 10):
    tree.remove_stream(stream)
    print(next(tree))
