from dataclasses import dataclass


@dataclass
class Edge:
    destination_vertex: int
    weight: int


class Vertex:
    def __init__(self, key):
        self.key = key
        self.neighbors = []
        self.parent = None


class Graph:
    def __init__(self):
        self.vertices = {}

    def add_edge(self, a, b, weight):
        for key in (a, b):
            self.vertices.setdefault(key, Vertex(key))
        self.vertices[a].neighbors.append(Edge(b, weight))

    def bfs(self, start):
        queue = [start]
        for key in queue:
            for edge in self.vertices[key].neighbors:
                if edge.destination_vertex not in queue:
                    self.vertices[edge.destination_vertex].parent = key
                    queue.append(edge.destination_vertex)
g = Graph()
for a, b in [(0, 1), (1, 2), (2, 0)]:
    g.add_edge(a, b, 1)
g.bfs(0)
