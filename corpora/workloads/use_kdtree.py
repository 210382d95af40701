import random

import kdtree

rng = random.Random(16)
points = list(zip(rng.sample(range(200), 36), rng.sample(range(200), 36), strict=True))
tree = kdtree.create(points[:10])
for point in points[10:]:
    tree.add(point)
for point in rng.sample(points, 14):
    tree = tree.remove(point)
tree = tree.rebalance()
print([node.data for node in tree.inorder()], tree.search_nn((50, 50))[0].data)
