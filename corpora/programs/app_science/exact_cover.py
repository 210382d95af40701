"""Knuth's dancing links, on a small tiling problem."""


class X:
    def __init__(self, col=None, row=None):
        self.L = self.R = self.U = self.D = self
        self.col, self.row = col, row


def around(x, way):
    y = getattr(x, way)
    while y is not x:
        yield y
        y = getattr(y, way)


def build(n, rows):
    h, heads = X(), [X(j) for j in range(n)]
    for c in heads:
        c.L, c.R = h.L, h
        h.L.R = h.L = c
    for name, cols in rows.items():
        first = None
        for j in cols:
            x, c = X(j, name), heads[j]
            x.U, x.D = c.U, c
            c.U.D = c.U = x
            first = first or x
            x.L, x.R = first.L, first
            first.L.R = first.L = x
    return h, heads


def cover(c):
    c.R.L, c.L.R = c.L, c.R
    for i in around(c, "D"):
        for j in around(i, "R"):
            j.D.U, j.U.D = j.U, j.D


def uncover(c):
    for i in around(c, "U"):
        for j in around(i, "L"):
            j.D.U = j.U.D = j
    c.R.L = c.L.R = c


def search(h, heads, partial):
    if h.R is h:
        print(sorted(partial))
        return
    c = h.R
    cover(c)
    for r in around(c, "D"):
        for j in around(r, "R"):
            cover(heads[j.col])
        search(h, heads, partial + [r.row])
        for j in around(r, "L"):
            uncover(heads[j.col])
    uncover(c)


h, heads = build(6, {"p": (0, 1, 2), "q": (3, 4, 5), "r": (0, 3), "s": (1, 4), "t": (2, 5), "u": (1, 2, 4, 5)})
search(h, heads, [])
