# A graph stored as one linked list per vertex
class AdjNode:
    def __init__(self, value):
        self.vertex = value
        self.next = None

class Graph:
    def __init__(self, num):
        self.V = num
        self.graph = [None] * self.V

    def add_edge(self, s, d):
        node = AdjNode(d)
        node.next = self.graph[s]
        self.graph[s] = node
        node = AdjNode(s)
        node.next = self.graph[d]
        self.graph[d] = node

    def print_graph(self):
        for i in range(self.V):
            print("Vertex", i, end=":")
            temp = self.graph[i]
            while temp:
                print(" ->", temp.vertex, end="")
                temp = temp.next
            print()

g = Graph(5)
for a, b in [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (3, 4)]:
    g.add_edge(a, b)
g.print_graph()
