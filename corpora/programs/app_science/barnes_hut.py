"""Gravity with distant groups of stars lumped together."""
import math

THETA = 0.7


class Box:
    def __init__(self, centre, half):
        self.centre, self.half = centre, half
        self.m, self.com = 0.0, 0j
        self.sub = {}

    def _push(self, z, m):
        q = (z.real > self.centre.real, z.imag > self.centre.imag)
        if q not in self.sub:
            h = self.half / 2
            self.sub[q] = Box(self.centre + complex(h if q[0] else -h, h if q[1] else -h), h)
        self.sub[q].add(z, m)

    def add(self, z, m):
        if self.m:
            if not self.sub:
                self._push(self.com, self.m)
            self._push(z, m)
        self.com = (self.com * self.m + z * m) / (self.m + m)
        self.m += m

    def accel(self, z):
        r = self.com - z
        if self.sub and 2 * self.half > THETA * abs(r):
            return sum(box.accel(z) for box in self.sub.values())
        return self.m * r / (abs(r) ** 2 + 1e-3) ** 1.5


galaxy = Box(0j, 8.0)
for k in range(1, 25):
    galaxy.add(0.3 * k * complex(math.cos(2.4 * k), math.sin(2.4 * k)), 1.0)
print("%.3f" % abs(galaxy.accel(7 + 7j)))
