class Package:
    def __init__(self, name):
        self.name = name
        self.edges = []

    def depends_on(self, other):
        self.edges.append(other)


def resolve(node, resolved, pending):
    pending.append(node)
    for edge in node.edges:
        if edge not in resolved:
            if edge in pending:
                raise Exception("circular dependency")
            resolve(edge, resolved, pending)
    resolved.append(node)
    pending.remove(node)
a, b, c, d = map(Package, "abcd")
a.depends_on(b)
a.depends_on(d)
b.depends_on(c)
c.depends_on(d)
resolve(a, [], [])
