from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple, Optional


class Point(NamedTuple):
    x: float
    y: float


@dataclass
class Split:
    point: Point
    axis: int
    below: Optional[Split] = None
    above: Optional[Split] = None

    @classmethod
    def of(cls, points: list[Point], axis: int = 0) -> Optional[Split]:
        if not points:
            return None
        points = sorted(points, key=lambda point: point[axis])
        middle = len(points) // 2
        return cls(
            point=points[middle],
            axis=axis,
            below=cls.of(points[:middle], 1 - axis),
            above=cls.of(points[middle + 1 :], 1 - axis),
        )

    def nearest(self, target: Point, best: Point) -> Point:
        best = min(best, self.point, key=lambda point: math.dist(point, target))
        gap = target[self.axis] - self.point[self.axis]
        near, far = (self.below, self.above) if gap < 0 else (self.above, self.below)
        if near:
            best = near.nearest(target, best)
        if far and abs(gap) < math.dist(best, target):
            best = far.nearest(target, best)
        return best


if __name__ == "__main__":
    tree = Split.of([Point(n * 5 % 13, n * 3 % 11) for n in range(12)])
    assert tree is not None
    print(tree.nearest(Point(6, 6), tree.point))
