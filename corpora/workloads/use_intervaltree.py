import random

from intervaltree import IntervalTree

rng = random.Random(15)
spans = [(start, start + rng.randint(1, 12)) for start in rng.sample(range(400), 50)]
tree = IntervalTree.from_tuples(spans[:8])
for start, end in spans[8:]:
    tree.addi(start, end)
for start, end in rng.sample(spans, 25):
    tree.removei(start, end)
tree.chop(100, 150)
tree.merge_overlaps()
print(sorted(tree))
tree.clear()
