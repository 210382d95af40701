"""Explicit finite differences for the heat equation."""


class Boundary:
    def __init__(self, T):
        self.T = T


class Rod:
    def __init__(self, n, left, right):
        self.left, self.right = left, right
        self.prev = [0.0] * n
        self.next = [0.0] * n

    def step(self, r):
        u = [self.left.T] + self.prev + [self.right.T]
        for i in range(len(self.next)):
            self.next[i] = u[i + 1] + r * (u[i] - 2 * u[i + 1] + u[i + 2])
        self.prev, self.next = self.next, self.prev

    def residual(self):
        return max(abs(a - b) for a, b in zip(self.prev, self.next))


rod = Rod(9, Boundary(100.0), Boundary(20.0))
steps = 1
rod.step(0.4)
while rod.residual() > 1e-2:
    rod.step(0.4)
    steps += 1
print(steps, ["%.0f" % T for T in rod.prev])
