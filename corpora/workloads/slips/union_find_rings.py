class S:
    def __init__(self, v):
        self.v = v
        self.parent = self
        self.next = self
        self.rank = 0


def find(x):
    if x.parent is not x:
        x.parent = find(x.parent)
    return x.parent


def union(a, b):
    a, b = find(a), find(b)
    if a is not b:
        b.parent = a
        a.next, b.next = b.next, a.next


xs = [S(i) for i in range(6)]
for a, b in ((0, 1), (2, 3), (1, 3), (4, 5), (0, 5)):
    union(xs[a], xs[b])
# case sound
