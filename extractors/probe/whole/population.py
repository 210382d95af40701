"""Finds every object. The collector lists only those that it tracks and has not frozen."""

from __future__ import annotations

import gc
import sys
from collections import defaultdict
from collections.abc import Iterable
from itertools import compress, filterfalse, repeat
from operator import ge, not_
from typing import Any

from .reader import Reader

CHUNK = 4096
_FEW = 16
_FROZEN_AT_START = 1000  # Some versions freeze a few hundred of their own objects.
_SOLE_OWNER = 3  # references: the owner's, a list's of ours, and `getrefcount`'s argument

# The interpreter has one copy of each, so that an address would give its value away.
CONSTANTS = (
    True,
    False,
    "",
    b"",
    *(number for number in range(-5, 1025) if id(number) == id(int(str(number)))),
    *map(chr, range(256)),
    *(bytes(range(256))[place : place + 1] for place in range(256)),
)


def population() -> list[tuple[Reader, list[Any]]]:
    """All objects but None and the `CONSTANTS`, by class. A few may be listed twice."""
    tracked = gc.get_objects()
    search = _Search(thorough=gc.get_freeze_count() > _FROZEN_AT_START)
    if search.thorough:
        search.seen.update(map(id, tracked))
        search.add(search.fresh([sys.modules]))
    while tracked:
        search.add(tracked[-16 * CHUNK :])
        del tracked[-16 * CHUNK :]
    return list(search.classes.values())


class _Search:
    def __init__(self, thorough: bool) -> None:
        self.thorough = thorough
        self.seen = {id(None), *map(id, CONSTANTS)}
        # By the class's address, since a metaclass may define `__hash__`.
        self.classes: dict[int, tuple[Reader, list[Any]]] = {}

    def add(self, objects: list[Any]) -> None:
        """List the objects, and all the unlisted ones that they lead to."""
        while objects:
            groups: defaultdict[int, list[Any]] = defaultdict(list)
            for each in objects:
                groups[id(type(each))].append(each)
            objects = []
            for address, group in groups.items():
                if address not in self.classes:
                    self.classes[address] = Reader(type(group[0])), []
                reader, members = self.classes[address]
                members += group
                if not reader.is_leaf:
                    for start in range(0, len(group), CHUNK):
                        objects += self.fresh(reader.references(group[start : start + CHUNK]))

    def fresh(self, found: list[Any]) -> list[Any]:
        """Those of `found` that are not listed yet."""
        if not self.thorough:
            found[:] = filterfalse(gc.is_tracked, found)
        if self.thorough or len(found) <= _FEW:
            return self._unseen(found)
        # What has one owner is met once, and needs no place in `seen`.
        sole = list(map(ge, repeat(_SOLE_OWNER), map(sys.getrefcount, found)))
        return [*compress(found, sole), *self._unseen(compress(found, map(not_, sole)))]

    def _unseen(self, objects: Iterable[Any]) -> list[Any]:
        seen, unseen = self.seen, []
        for each in objects:
            if id(each) not in seen:
                seen.add(id(each))
                unseen.append(each)
        return unseen
