"""M/M/1 queue by discrete events."""
import random


class Event:
    def __init__(self, t, kind):
        self.t = t
        self.kind = kind
        self.later = None


class Calendar:
    def __init__(self):
        self.soonest = None

    def schedule(self, t, kind):
        e = Event(t, kind)
        if self.soonest is None or t < self.soonest.t:
            e.later, self.soonest = self.soonest, e
            return
        p = self.soonest
        while p.later is not None and p.later.t <= t:
            p = p.later
        e.later, p.later = p.later, e

    def advance(self):
        e = self.soonest
        self.soonest = e.later
        return e.t, e.kind


rng = random.Random(1)
cal = Calendar()
for _ in range(20):
    cal.schedule(rng.uniform(0, 20), "arrive")
n = peak = 0
for _ in range(24):
    t, kind = cal.advance()
    n += 1 if kind == "arrive" else -1
    if (kind == "arrive" and n == 1) or (kind == "leave" and n > 0):
        cal.schedule(t + rng.expovariate(1.2), "leave")
    peak = max(peak, n)
print("longest queue", peak)
