import heapq


class Vertex:
    def __init__(self, n):
        self.name = n
        self.children = []
        self.parent = None
        self.d = 99

    def add_child(self, o):
        self.children.append(o)


class Graph:
    def __init__(self):
        self.vs = {}
        self.size = 0
        self.start = None

    def add(self, n):
        self.vs[n] = Vertex(n)
        self.size += 1
        if self.start is None:
            self.start = self.vs[n]

    def edge(self, a, b):
        self.vs[a].children.append(self.vs[b])

    def bfs(self):
        q = [self.start]
        self.start.d = 0
        for v in q:
            for c in v.children:
                if c.d == 99:
                    c.d = v.d + 1
                    c.parent = v
                    q.append(c)


g = Graph()
for i in range(5):
    g.add(i)
for a, b in [(0, 1), (0, 2), (1, 3), (2, 3), (3, 4), (4, 0)]:
    g.edge(a, b)
g.bfs()
# case sound
