"""Nearest weather station by a k-d tree."""
from collections import namedtuple
from math import dist

Split = namedtuple("Split", "xy axis below above")


def grow(pts, axis=0):
    if not pts:
        return None
    pts = sorted(pts, key=lambda p: p[axis])
    k = len(pts) // 2
    return Split(pts[k], axis, grow(pts[:k], 1 - axis), grow(pts[k + 1:], 1 - axis))


def nearest(s, q, best=None):
    if s is None:
        return best
    if best is None or dist(q, s.xy) < dist(q, best):
        best = s.xy
    gap = q[s.axis] - s.xy[s.axis]
    near, far = (s.below, s.above) if gap < 0 else (s.above, s.below)
    best = nearest(near, q, best)
    return nearest(far, q, best) if abs(gap) < dist(q, best) else best


stations = [(17 * k % 41, 29 * k % 37) for k in range(1, 20)]
index = grow(stations)
for q in [(3, 3), (20, 30), (40, 1)]:
    assert dist(q, nearest(index, q)) == min(dist(q, p) for p in stations)
    print(q, nearest(index, q))
