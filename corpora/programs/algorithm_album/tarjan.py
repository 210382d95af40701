class Vertex:
    def __init__(self, name):
        self.name = name
        self.successors = []
        self.index = self.lowlink = None


def components(vertices):
    stack, found, counter = [], [], iter(range(len(vertices)))

    def connect(v):
        v.index = v.lowlink = next(counter)
        stack.append(v)
        for w in v.successors:
            if w.index is None:
                connect(w)
            if w in stack:
                v.lowlink = min(v.lowlink, w.lowlink)
        if v.lowlink == v.index:
            found.append(stack[stack.index(v):])
            del stack[stack.index(v):]
    for v in vertices:
        if v.index is None:
            connect(v)
    return found
vs = [Vertex(i) for i in range(5)]
for i, j in [(0, 1), (1, 2), (2, 0), (2, 3), (3, 4), (4, 3)]:
    vs[i].successors.append(vs[j])
print(len(components(vs)))
