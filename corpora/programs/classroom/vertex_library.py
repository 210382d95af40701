class Vertex:
    def __init__(self, key):
        self.key = key
        self.points_to = {}

    def add_neighbour(self, dest, weight):
        self.points_to[dest] = weight

    def get_neighbours(self):
        return self.points_to.keys()

class Graph:
    def __init__(self):
        self.vertices = {}

    def add_vertex(self, key):
        self.vertices[key] = Vertex(key)

    def add_edge(self, src, dest, weight=1):
        self.vertices[src].add_neighbour(self.vertices[dest], weight)

    def __iter__(self):
        return iter(self.vertices.values())
