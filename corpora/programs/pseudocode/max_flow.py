class Vertex:
    def __init__(self, name):
        self.name = name
        self.edges = []

class Edge:
    def __init__(self, head, c):
        self.head = head
        self.c = c

def add_edge(u, v, c):
    u.edges.append(Edge(v, c))
    v.edges.append(Edge(u, 0))

def augment(u, t, limit, seen):
    if u is t:
        return limit
    seen.add(u)
    for e in u.edges:
        if e.c > 0 and e.head not in seen:
            f = augment(e.head, t, min(limit, e.c), seen)
            if f > 0:
                e.c -= f
                next(r for r in e.head.edges if r.head is u).c += f
                return f
    return 0

def ford_fulkerson(s, t):
    total = 0
    while (f := augment(s, t, float("inf"), set())) > 0:
        total += f
    return total

s, a, b, c, d, t = map(Vertex, "sabcdt")
for u, v, cap in [(s, a, 9), (s, b, 8), (b, a, 4), (a, c, 7), (b, d, 6), (d, c, 3), (c, t, 9), (d, t, 4)]:
    add_edge(u, v, cap)
print(ford_fulkerson(s, t))
