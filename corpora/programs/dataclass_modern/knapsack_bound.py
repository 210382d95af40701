from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Item:
    name: str
    weight: int
    worth: int


@dataclass(frozen=True, slots=True)
class Choice:
    weight: int = 0
    worth: int = 0
    item: Item | None = None
    came_from: Choice | None = None

    def taking(self, item: Item) -> Choice:
        return Choice(self.weight + item.weight, self.worth + item.worth, item, self)

    def names(self) -> list[str]:
        names, step = [], self
        while step.item and step.came_from:
            names.append(step.item.name)
            step = step.came_from
        return names


def pack(items: list[Item], limit: int) -> Choice:
    frontier = [Choice()]
    for item in items:
        frontier += [c.taking(item) for c in frontier if c.weight + item.weight <= limit]
    return max(frontier, key=lambda choice: choice.worth)


if __name__ == "__main__":
    kit = [Item("tent", 5, 9), Item("stove", 2, 5), Item("map", 1, 4), Item("rope", 3, 3)]
    print(pack(kit, 8).names())
