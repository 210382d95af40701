# Coalesces damaged screen areas before a repaint.
class Rect:
    def __init__(self, left, top, right, bottom):
        self.left, self.top, self.right, self.bottom = left, top, right, bottom

    def intersects(self, other):
        return (self.left < other.right and other.left < self.right
                and self.top < other.bottom and other.top < self.bottom)

    def grow(self, other):
        self.left = min(self.left, other.left)
        self.top = min(self.top, other.top)
        self.right = max(self.right, other.right)
        self.bottom = max(self.bottom, other.bottom)


class Surface:
    def __init__(self, name):
        self.name = name
        self.damage = []

    def invalidate(self, rect):
        for old in [r for r in self.damage if r.intersects(rect)]:
            self.damage.remove(old)
            rect.grow(old)
        self.damage.append(rect)


class SwapChain:
    def __init__(self):
        self.front, self.back = Surface("A"), Surface("B")

    def flip(self):
        self.front, self.back = self.back, self.front
        self.back.damage = []


chain = SwapChain()
for box in [(0, 0, 10, 10), (5, 5, 20, 12), (40, 40, 50, 50), (18, 0, 25, 8)]:
    chain.back.invalidate(Rect(*box))
chain.flip()
print([(r.left, r.right) for r in chain.front.damage])
