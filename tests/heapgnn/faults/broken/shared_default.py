class Node:
    def __init__(self, name, children=[]):  # noqa: B006
        self.name, self.children = name, children

    def add(self, child):
        self.children.append(child)  # HG202 Node.add


root = Node("root")
root.add(Node("leaf"))
