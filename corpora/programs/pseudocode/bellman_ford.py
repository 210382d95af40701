INF = float("inf")

class Vertex:
    def __init__(self, name):
        self.name = name
        self.d = INF
        self.pi = None

def relax(u, v, w):
    if v.d > u.d + w:
        v.d = u.d + w
        v.pi = u

def bellman_ford(V, E, s):
    V[s].d = 0
    for _ in range(len(V) - 1):
        for i, j, w in E:
            relax(V[i], V[j], w)
    return all(V[j].d <= V[i].d + w for i, j, w in E)

def print_path(v):
    if v.pi is not None:
        print_path(v.pi)
    print(v.name, end=" ")

V = [Vertex(c) for c in "stuvwxy"]
E = [(0, 1, 6), (0, 2, 7), (1, 3, 5), (2, 3, -3), (2, 4, 9), (3, 5, 2), (3, 6, 4), (5, 4, 1)]
assert bellman_ford(V, E, 0)
print_path(V[4])
