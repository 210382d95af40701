import heapq


class Vertex:
    def __init__(self, node):
        self.id = node
        self.adjacent = {}
        self.distance = float("inf")
        self.previous = None

    def add_neighbor(self, neighbor, weight=0):
        self.adjacent[neighbor] = weight

    def __lt__(self, other):
        return self.distance < other.distance


def dijkstra(start):
    start.distance = 0
    queue = [start]
    while queue:
        current = heapq.heappop(queue)
        for nxt, cost in current.adjacent.items():
            if current.distance + cost < nxt.distance:
                nxt.distance = current.distance + cost
                nxt.previous = current
                heapq.heappush(queue, nxt)


def path(v):
    return path(v.previous) + [v.id] if v else []
towns = {name: Vertex(name) for name in "abcde"}
for a, b, w in [("a", "b", 7), ("a", "c", 9), ("b", "c", 1), ("c", "d", 2), ("d", "e", 6)]:
    towns[a].add_neighbor(towns[b], w)
    towns[b].add_neighbor(towns[a], w)
dijkstra(towns["a"])
print(path(towns["e"]))
