class Node:
    def __init__(self, v, l=None, r=None):
        self.v, self.l, self.r = v, l, r


def same(a, b):
    if a is None or b is None:
        return a is b
    return a.v == b.v and same(a.l, b.l) and same(a.r, b.r)
