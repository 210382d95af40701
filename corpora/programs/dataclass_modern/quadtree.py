from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    side: float


@dataclass
class Quad:
    box: Box
    points: list[tuple[float, float]] = field(default_factory=list)
    nw: Quad | None = None
    ne: Quad | None = None
    sw: Quad | None = None
    se: Quad | None = None

    def insert(self, x: float, y: float) -> None:
        if len(self.points) < 2:
            self.points.append((x, y))
            return
        left, top, half = self.box.left, self.box.top, self.box.side / 2
        if self.nw is None:
            self.nw = Quad(Box(left, top, half))
            self.ne = Quad(Box(left + half, top, half))
            self.sw = Quad(Box(left, top + half, half))
            self.se = Quad(Box(left + half, top + half, half))
        west, east = (self.nw, self.ne) if y < top + half else (self.sw, self.se)
        (west if x < left + half else east).insert(x, y)

    def __len__(self) -> int:
        parts = (self.nw, self.ne, self.sw, self.se)
        return len(self.points) + sum(len(part) for part in parts if part is not None)


if __name__ == "__main__":
    world = Quad(Box(0, 0, 64))
    for n in range(24):
        world.insert(n * 23 % 64, n * 37 % 61)
    print(len(world))
