from enum import Enum


class State(Enum):
    unvisited = 0
    visited = 1


class Node:
    def __init__(self, key):
        self.key = key
        self.visit_state = State.unvisited
        self.adj_nodes = {}
        self.adj_weights = {}

    def add_neighbor(self, neighbor, weight=0):
        self.adj_weights[neighbor.key] = weight
        self.adj_nodes[neighbor.key] = neighbor


class Graph:
    def __init__(self):
        self.nodes = {}

    def add_edge(self, source, dest, weight=0):
        for key in (source, dest):
            if key not in self.nodes:
                self.nodes[key] = Node(key)
        self.nodes[source].add_neighbor(self.nodes[dest], weight)

    def add_undirected_edge(self, a, b, weight=0):
        self.add_edge(a, b, weight)
        self.add_edge(b, a, weight)


if __name__ == "__main__":
    graph = Graph()
    for a, b in ["ab", "bc", "ca", "cd"]:
        graph.add_undirected_edge(a, b)
