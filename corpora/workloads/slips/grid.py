class Cell:
    def __init__(self):
        self.left = self.right = self.up = self.down = None


class Grid:
    def __init__(self, n):
        self.rows = [[Cell() for _ in range(n)] for _ in range(n)]
        self.head = self.rows[0][0]

    def link(self):
        for r, row in enumerate(self.rows):
            for c, x in enumerate(row):
                if c:
                    x.left = row[c - 1]
                    row[c - 1].right = x
                if r:
                    x.up = self.rows[r - 1][c]
                    x.up.down = x


def construct(n, i, j, seen):
    if i >= n or j >= n:
        return None
    if (i, j) not in seen:
        x = seen[i, j] = Cell()
        x.right = construct(n, i, j + 1, seen)
        x.down = construct(n, i + 1, j, seen)
    return seen[i, j]


# case sound1
g = Grid(3)
g.link()
# case sound2
m = construct(3, 0, 0, {})
