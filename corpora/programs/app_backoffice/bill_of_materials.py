"""Costs an assembly whose sub-assemblies share parts."""
from __future__ import annotations

from collections import Counter
from typing import NamedTuple


class Usage(NamedTuple):
    part: Part
    quantity: int


class Part:
    def __init__(self, sku: str, unit_cost: float = 0.0) -> None:
        self.sku = sku
        self.unit_cost = unit_cost
        self.components: list[Usage] = []

    def needs(self, quantity: int, part: Part) -> Part:
        self.components.append(Usage(part, quantity))
        return self

    def cost(self) -> float:
        return self.unit_cost + sum(u.quantity * u.part.cost() for u in self.components)

    def explode(self, count: int, picking: Counter[str]) -> Counter[str]:
        if not self.components:
            picking[self.sku] += count
        for part, quantity in self.components:
            part.explode(count * quantity, picking)
        return picking


screw, plank, hinge = Part("screw", 0.02), Part("plank", 3.0), Part("hinge", 0.8)
door = Part("door", 1.0).needs(1, plank).needs(2, hinge).needs(8, screw)
carcass = Part("carcass", 2.0).needs(5, plank).needs(24, screw)
cabinet = Part("cabinet").needs(1, carcass).needs(2, door).needs(4, screw)
print(round(cabinet.cost(), 2), dict(cabinet.explode(10, Counter())))
