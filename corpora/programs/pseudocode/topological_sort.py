WHITE, GRAY, BLACK = 0, 1, 2

class Vertex:
    def __init__(self, name):
        self.name = name
        self.color = WHITE
        self.adj = []

class Cell:
    def __init__(self, info, link):
        self.info = info
        self.link = link

def dfs_visit(u, order):
    u.color = GRAY
    for v in u.adj:
        if v.color == GRAY:
            raise ValueError("the graph has a cycle")
        if v.color == WHITE:
            order = dfs_visit(v, order)
    u.color = BLACK
    return Cell(u.name, order)

def topological_sort(V):
    order = None
    for u in V:
        if u.color == WHITE:
            order = dfs_visit(u, order)
    return order

V = {name: Vertex(name) for name in "mnopqrs"}
for u, v in ["mq", "mr", "nq", "no", "or", "os", "po", "ps", "sr"]:
    V[u].adj.append(V[v])
x = topological_sort(V.values())
while x is not None:
    print(x.info)
    x = x.link
