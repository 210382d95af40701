"""How the program reaches an object, written as the program would: `cache.tail(.prev ×2500)`."""

from collections import deque
from collections.abc import Iterable
from itertools import groupby

from extractors.heap.classes import classes_of
from extractors.heap.snapshot import ITEM, KEY, WEAK, Kind, Snapshot

ANY_ITEM = "[…]"
_MAX_REPEATS = 2
_MAX_RUNS = 8


def _is_anonymous(variable: str) -> bool:
    return variable in ("self", "cls") or variable.startswith("<")


class Paths:
    """Shortest paths from the roots. The search goes only as far as it is asked to."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._roots: dict[int, str] = {}
        for name, target in sorted(snapshot.roots, key=lambda root: _is_anonymous(root.name)):
            if target >= 0:
                self._roots.setdefault(target, name)
        self._came_by: dict[int, tuple[int, int] | None] = dict.fromkeys(self._roots)
        self._frontier = deque(self._roots)

    def text(self, target: int, indices: bool = True) -> str:
        """A path from `self`, or from no root at all, starts with a class's name instead."""
        self._search(target)
        steps = []
        while came_by := self._came_by.get(target):
            target, row = came_by
            steps.append(self._step(target, row, indices))
        name = self._roots.get(target)
        if name is None or _is_anonymous(name):
            name = self._snapshot.types[self._snapshot.type_of[target]].name
        return name + folded(reversed(steps))

    def _search(self, target: int) -> None:
        starts, targets, came_by = self._snapshot.starts, self._snapshot.target_of, self._came_by
        while target not in came_by and self._frontier:
            source = self._frontier.popleft()
            first = int(starts[source])
            for row, reached in enumerate(targets[first : starts[source + 1]].tolist(), first):
                if reached >= 0 and reached not in came_by:
                    came_by[reached] = source, row
                    self._frontier.append(reached)

    def _step(self, source: int, row: int, indices: bool) -> str:
        snapshot = self._snapshot
        field = int(snapshot.field_of[row])
        if field >= 0:
            return "." + classes_of(snapshot.types).as_written(snapshot.fields[field])
        kind = snapshot.types[snapshot.type_of[source]].kind
        if field == ITEM and indices and kind in (Kind.SEQUENCE, Kind.TUPLE):
            return f"[{(snapshot.field_of[snapshot.starts[source] : row] == ITEM).sum()}]"
        return {ITEM: ANY_ITEM, KEY: ANY_ITEM, WEAK: "()"}.get(field, ".…")


def folded(steps: Iterable[str]) -> str:
    """Steps joined, with repeats counted and the middle of a long path left out."""
    runs = []
    for step, repeats in groupby(steps):
        count = sum(1 for _ in repeats)
        runs.append(step * count if count <= _MAX_REPEATS else f"({step} ×{count})")
    if len(runs) > _MAX_RUNS:
        runs[_MAX_RUNS // 2 : -_MAX_RUNS // 2] = ["…"]
    return "".join(runs)
