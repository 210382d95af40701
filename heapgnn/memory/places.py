"""Gathers objects by the pattern of their owner path: all of `sessions[…].history` is one place."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from extractors.heap.heap_file import Heap
from extractors.heap.snapshot import NULL
from ggsnn.graph import Ints
from heapgnn.memory.ownership import Instances, Ownership
from heapgnn.memory.steps import Steps

MAX_DEPTH = 32  # All that lies deeper is one place for each structure in it, and one for the rest.


@dataclass(frozen=True, eq=False)
class Places:
    """A tree, numbered by level. Its roots are the heap's scopes, then NATIVE and GARBAGE.

    Attributes:
        of: [N] each object's place.
        parent: [P] NULL for a root.
        step: [P] the last step of the path, as `Steps` numbers it.
        structure: [P] the structure whose nodes are here, or NULL.
        levels: Where each level starts, and the last ends.
    """

    of: Ints
    parent: Ints
    step: Ints
    structure: Ints
    levels: tuple[int, ...]

    def __len__(self) -> int:
        return len(self.parent)

    @property
    def native(self) -> int:
        return self.levels[1] - 2

    @property
    def garbage(self) -> int:
        return self.levels[1] - 1

    def sum(self, values: NDArray[Any] | None = None) -> Ints:
        """By place, the sum of a value over its objects, or else their number."""
        return np.bincount(self.of, values, len(self)).astype(np.int64)

    def with_descendants(self, values: Ints) -> Ints:
        totals = values.copy()
        for start, stop in reversed(list(pairwise(self.levels[1:]))):
            np.add.at(totals, self.parent[start:stop], totals[start:stop].copy())
        return totals

    def nearest(self, chosen: Ints) -> Ints:
        """By place, the nearest of `chosen` at or above it, or NULL."""
        found = np.full(len(self), NULL)
        found[chosen] = chosen
        for start, stop in pairwise(self.levels[1:]):
            level = found[start:stop]
            np.copyto(level, found[self.parent[start:stop]], where=level == NULL)
        return found

    def lineage(self, place: int) -> list[int]:
        """From the root down to the place itself."""
        chain = [place]
        while self.parent[chain[-1]] != NULL:
            chain.append(int(self.parent[chain[-1]]))
        return chain[::-1]


def places_of(heap: Heap, owners: Ownership, instances: Instances, steps: Steps) -> Places:
    roots = len(heap.scopes) + 2
    place_of = np.zeros(len(owners.parent) + 2, np.int64)
    place_of[[*(scope.object for scope in heap.scopes), -2, -1]] = np.arange(roots)
    structures = np.append(instances.structures, NULL) + 1
    kinds = int(structures.max()) + 1

    depth = np.minimum(owners.depth, MAX_DEPTH + 1).astype(np.uint8)
    order = depth.argsort(kind="stable")
    bounds = np.bincount(depth).cumsum().tolist()
    keys, levels = [np.full(roots, -steps.count * kinds)], [0, roots]
    for level, (start, stop) in enumerate(pairwise(bounds), 1):
        objects = order[start:stop]
        if level > MAX_DEPTH:
            paths = place_of[_shallow_ancestors(objects, owners)] * steps.count
        else:
            paths = place_of[owners.parent[objects]] * steps.count + steps.to(objects, owners)
        distinct, which = _distinct(paths * kinds + structures[owners.instance_of[objects]])
        place_of[objects] = levels[-1] + which
        keys.append(distinct)
        levels.append(levels[-1] + len(distinct))
    paths, structure = np.divmod(np.concatenate(keys), kinds)
    parent, step = np.divmod(paths, steps.count)
    return Places(place_of[:-2], parent, step, structure - 1, tuple(levels))


def _distinct(keys: Ints) -> tuple[Ints, Ints]:
    """As `np.unique` with its inverse, but quick on the long runs that a heap has."""
    opens = np.append(True, keys[1:] != keys[:-1])[: len(keys)]
    distinct, which = np.unique(keys[opens], return_inverse=True)
    return distinct, which[opens.cumsum() - 1]


def _shallow_ancestors(deep: Ints, owners: Ownership) -> Ints:
    ancestor = np.arange(len(owners.parent))
    ancestor[deep] = owners.parent[deep]
    moving = deep
    while len(moving := moving[owners.depth[ancestor[moving]] > MAX_DEPTH]):
        ancestor[moving] = ancestor[ancestor[moving]]
    return ancestor[deep]
