from __future__ import annotations

import random
from dataclasses import dataclass, field
from typing import Final, Generic, TypeVar

V = TypeVar("V")
MAX_HEIGHT: Final = 5


@dataclass(slots=True, eq=False)
class _Entry(Generic[V]):
    key: int
    value: V | None
    forward: list[_Entry[V] | None]


@dataclass
class SkipDict(Generic[V]):
    rng: random.Random
    head: _Entry[V] = field(default_factory=lambda: _Entry(0, None, [None] * MAX_HEIGHT))

    def _trail(self, key: int) -> dict[int, _Entry[V]]:
        trail, entry = {}, self.head
        for level in reversed(range(MAX_HEIGHT)):
            while (ahead := entry.forward[level]) and ahead.key < key:
                entry = ahead
            trail[level] = entry
        return trail

    def __setitem__(self, key: int, value: V) -> None:
        trail = self._trail(key)
        if (found := trail[0].forward[0]) and found.key == key:
            found.value = value
            return
        height = min(MAX_HEIGHT, 1 + int(self.rng.expovariate(0.7)))
        entry = _Entry(key, value, [trail[n].forward[n] for n in range(height)])
        for level in range(height):
            trail[level].forward[level] = entry

    def __delitem__(self, key: int) -> None:
        trail = self._trail(key)
        if not (found := trail[0].forward[0]) or found.key != key:
            raise KeyError(key)
        for level, ahead in enumerate(found.forward):
            trail[level].forward[level] = ahead


if __name__ == "__main__":
    table: SkipDict[str] = SkipDict(random.Random(2))
    for key in range(30):
        table[key * 17 % 41] = hex(key)
    del table[17]
    print([entry.key for entry in table.head.forward if entry])
