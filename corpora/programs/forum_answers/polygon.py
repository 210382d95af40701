class Corner:
    def __init__(self, x, y):
        self.x, self.y = x, y
        self.next = self.prev = None

    def turn(self):
        a, c = self.prev, self.next
        return (self.x - a.x) * (c.y - a.y) - (self.y - a.y) * (c.x - a.x)


def polygon(points):
    corners = [Corner(x, y) for x, y in points]
    for i in range(len(corners)):
        corners[i].prev = corners[i - 1]
        corners[i - 1].next = corners[i]
    return corners
shape = polygon([(0, 0), (2, 0), (2, 2), (1, 1), (0, 2)])
print([c.turn() for c in shape])
