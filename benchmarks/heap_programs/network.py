"""A networkx graph. The leak: distances that an unbounded `functools.cache` remembers."""

import functools
import sys

import networkx as nx

import heapgnn

roads = nx.gnm_random_graph(50_000, 200_000, seed=0)
nx.set_edge_attributes(roads, {edge: sum(edge) / 7 for edge in roads.edges}, "length")


@functools.cache
def nearby(town):
    return nx.single_source_shortest_path_length(roads, town, cutoff=2)


heapgnn.snapshot(sys.argv[1])
for start in range(2000):
    nearby(start)
heapgnn.snapshot(sys.argv[2])
