WHITE, GREY, BLACK = "white", "grey", "black"

class Vertex:
    def __init__(self, label):
        self.label = label
        self.adj = {}
        self.colour = WHITE
        self.pi = None

    def set_pi(self, vertex):
        self.pi = vertex

class Graph:
    def __init__(self):
        self.vertices = {}

    def get(self, label):
        return self.vertices.setdefault(label, Vertex(label))

    def add_edge(self, u, v, weight=1):
        self.get(u).adj[self.get(v)] = weight

    def visit(self, vertex):
        vertex.colour = GREY
        for other in vertex.adj:
            if other.colour == WHITE:
                other.set_pi(vertex)
                self.visit(other)
        vertex.colour = BLACK

g = Graph()
for n in range(7):
    g.add_edge(n, (n + 1) % 7)
    g.add_edge(n, (n * 3 + 2) % 7)
g.visit(g.get(0))
