class UndirectedGraphNode:
    def __init__(self, label):
        self.label = label
        self.neighbors = []

    def add_neighbor(self, node):
        self.neighbors.append(node)
