# Triangulates a simple polygon.
class Corner:
    __slots__ = ["x", "y", "ccw", "cw"]

    def __init__(self, x, y):
        self.x = x
        self.y = y


def makeOutline(points):
    corners = [Corner(*p) for p in points]
    for i, corner in enumerate(corners):
        corner.cw = corners[i - 1]
        corners[i - 1].ccw = corner
    return corners[0]


def area(a, b, c):
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)


def isEar(b):
    a, c = b.cw, b.ccw
    if area(a, b, c) <= 0:
        return False
    p = c.ccw
    while p is not a:
        if min(area(a, b, p), area(b, c, p), area(c, a, p)) >= 0:
            return False
        p = p.ccw
    return True


def triangulate(corner):
    areas = []
    while corner.ccw.ccw is not corner.cw:
        if isEar(corner):
            areas.append(area(corner.cw, corner, corner.ccw) / 2)
            corner.cw.ccw = corner.ccw
            corner.ccw.cw = corner.cw
        corner = corner.ccw
    return areas + [area(corner.cw, corner, corner.ccw) / 2]


print(triangulate(makeOutline([(0, 0), (6, 0), (7, 4), (4, 2), (3, 6), (-1, 5)])))
