class Tree:
    def __init__(self, key, left=None, right=None):
        self.key, self.left, self.right = key, left, right


def with_key(tree, key):
    if tree is None:
        return Tree(key)
    copy = Tree(tree.key, tree.left, tree.right)
    if key < tree.key:
        copy.left = with_key(tree.left, key)
    else:
        copy.right = with_key(tree.right, key)
    return copy


def complete(depth):
    if depth == 0:
        return None
    node = Tree(depth)
    node.left = node.right = complete(depth - 1)
    return node


class Vertex:
    def __init__(self, name):
        self.name, self.children, self.parent = name, [], None


class Graph:
    def __init__(self):
        self.vertices = {}

    def connect(self, first, second):
        for name in (first, second):
            if name not in self.vertices:
                self.vertices[name] = Vertex(name)
        self.vertices[first].children.append(self.vertices[second])

    def search(self, start):
        pending = [self.vertices[start]]
        for vertex in pending:
            for child in vertex.children:
                if child not in pending:
                    child.parent = vertex
                    pending.append(child)


versions = [None]
for key in (4, 2, 6, 1, 3):
    versions.append(with_key(versions[-1], key))
complete(4)
graph = Graph()
for first, second in ("ab", "ac", "bd", "cd", "da"):
    graph.connect(first, second)
graph.search("a")
