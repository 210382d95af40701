"""Finds every object. The collector lists only those that it tracks and has not frozen."""

from __future__ import annotations

import gc
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import compress, filterfalse, repeat
from operator import ge, is_, not_
from typing import Any

from .addresses import CONSTANTS
from .reader import Reader

CHUNK = 4096
_BATCH = 2 * CHUNK
_FEW = 16
_FROZEN_AT_START = 1000  # Some versions freeze a few hundred of their own objects.
_SOLE_OWNER = 3  # references: the owner's, a list's of ours, and `getrefcount`'s argument
_FEW_OWNERS = _SOLE_OWNER + 2


def population(tracked: list[Any]) -> Iterator[tuple[Reader, list[Any]]]:
    """All objects but None and the `CONSTANTS`, in chunks of one class. A few may come twice.

    Args:
        tracked: What `gc.get_objects` gave. It is used up.
    """
    search = _Search(thorough=gc.get_freeze_count() > _FROZEN_AT_START)
    if search.thorough:
        search.seen.update(map(id, tracked))
        tracked += search.fresh([sys.modules])
    # The list serves as a stack, so what was found is read before more is sought.
    while some := tracked[-_BATCH:]:
        del tracked[-_BATCH:]
        yield from search.add(some, tracked)
    yield from (pair for pair in search.waiting.values() if pair[1])


class _Search:
    def __init__(self, thorough: bool) -> None:
        self.thorough = thorough
        self.seen = {id(None), *map(id, CONSTANTS)}
        # By the class's address, since a metaclass may define `__hash__`.
        self.waiting: dict[int, tuple[Reader, list[Any]]] = {}

    def add(self, objects: list[Any], later: list[Any]) -> Iterator[tuple[Reader, list[Any]]]:
        """Take in the objects, and the unlisted ones that they lead to. Gives each full chunk.

        Args:
            later: Takes what is too much to follow now.
        """
        while objects:
            groups, objects = _by_class(objects), []
            for address, group in groups.items():
                if address not in self.waiting:
                    self.waiting[address] = Reader(type(group[0])), []
                reader, members = self.waiting[address]
                if not reader.is_leaf:
                    objects += self.fresh(reader.references(group))
                members += group
                while len(members) >= CHUNK:
                    yield reader, members[:CHUNK]
                    del members[:CHUNK]
            if len(objects) > _BATCH:
                later += objects
                return

    def fresh(self, found: list[Any]) -> list[Any]:
        """Those of `found` that are not listed yet."""
        if not self.thorough:
            found[:] = filterfalse(gc.is_tracked, found)
        if self.thorough or len(found) <= _FEW:
            return self._unseen(found)
        # What has one owner is met once, and needs no place in `seen`.
        sole = list(map(ge, repeat(_SOLE_OWNER), map(sys.getrefcount, found)))
        if all(sole):
            return found
        return [*compress(found, sole), *self._unseen(compress(found, map(not_, sole)))]

    def _unseen(self, objects: Iterable[Any]) -> list[Any]:
        seen, unseen = self.seen, []
        for each in objects:
            if id(each) not in seen:
                # A key that is also an attribute costs less listed twice than remembered.
                if type(each) is not str or sys.getrefcount(each) > _FEW_OWNERS:
                    seen.add(id(each))
                unseen.append(each)
        return unseen


def _by_class(objects: list[Any]) -> dict[int, list[Any]]:
    if all(map(is_, map(type, objects), repeat(first := type(objects[0])))):
        return {id(first): objects}
    groups: defaultdict[int, list[Any]] = defaultdict(list)
    for each in objects:
        groups[id(type(each))].append(each)
    return groups
