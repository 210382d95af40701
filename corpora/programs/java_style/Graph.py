class Vertex:
    def __init__(self, key):
        self.id = key
        self.connections = {}

    def addNeighbor(self, neighbor, weight):
        self.connections[neighbor] = weight

    def getConnections(self):
        return self.connections.keys()

    def getId(self):
        return self.id

    def getWeight(self, neighbor):
        return self.connections[neighbor]


class Graph:
    def __init__(self):
        self.vertices = {}

    def getVertex(self, key):
        if key not in self.vertices:
            self.vertices[key] = Vertex(key)
        return self.vertices[key]

    def addEdge(self, source, target, weight=1):
        self.getVertex(source).addNeighbor(self.getVertex(target), weight)


graph = Graph()
for i in range(6):
    graph.addEdge(i, (i + 1) % 6, i + 2)
    graph.addEdge(i, (i + 3) % 6)
for v in graph.vertices.values():
    for w in v.getConnections():
        print(v.getId(), w.getId(), v.getWeight(w))
