import random

from prezzemolo.avl_tree import AVLTree
from prezzemolo.graph import Graph
from prezzemolo.vertex import Vertex

tree = AVLTree()
for key in random.Random(19).sample(range(200), 40):
    tree.insert_node(key, str(key))
print(tree.find_max_value_less_than(100))

towns = [Vertex(name) for name in "abcdef"]
for here, there, miles in [(0, 1, 4), (1, 2, 1), (2, 0, 7), (2, 3, 2), (3, 4, 3), (4, 5, 1)]:
    towns[here].add_neighbor_bidirectional(towns[there], miles)
print([town.name for town in Graph(towns).dijkstra(towns[0], towns[5])])
