class N:
    def __init__(self, col=None):
        self.left = self.right = self.up = self.down = self
        self.col = col or self
        self.size = 0


class DLX:
    def __init__(self, n):
        self.header = N()
        self.cols = []
        for _ in range(n):
            c = N()
            c.left = self.header.left
            c.right = self.header
            c.left.right = c
            self.header.left = c
            self.cols.append(c)

    def add_row(self, cs):
        first = None
        for i in cs:
            c = self.cols[i]
            x = N(c)
            x.up = c.up
            x.down = c
            c.up.down = x
            c.up = x
            c.size += 1
            if first:
                x.left = first.left
                x.right = first
                first.left.right = x
                first.left = x
            else:
                first = x

    def cover(self, c):
        c.right.left = c.left
        c.left.right = c.right
        i = c.down
        while i is not c:
            j = i.right
            while j is not i:
                j.down.up = j.up
                j.up.down = j.down
                j.col.size -= 1
                j = j.right
            i = i.down

    def uncover(self, c):
        i = c.up
        while i is not c:
            j = i.left
            while j is not i:
                j.col.size += 1
                j.down.up = j
                j.up.down = j
                j = j.left
            i = i.up
        c.right.left = c
        c.left.right = c


d = DLX(4)
for r in ([0, 1], [1, 2], [2, 3], [0, 3], [1, 3]):
    d.add_row(r)
d.cover(d.cols[0])
d.cover(d.cols[1])
d.uncover(d.cols[1])
d.uncover(d.cols[0])
# case sound
