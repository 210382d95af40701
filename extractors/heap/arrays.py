"""Linear-time graph routines over arrays of edges. None of them recurses."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ggsnn.graph import Ints, Mask

Indices = NDArray[np.integer]
_RADIX_LENGTH = 1000


def spans(starts: Ints, counts: Ints) -> tuple[Ints, Ints]:
    """Every index in the ranges of `counts` from `starts`, and the range that each came from."""
    which = np.arange(len(counts)).repeat(counts)
    return np.arange(len(which)) + (starts + counts - counts.cumsum())[which], which


def grouped(keys: Ints) -> Iterator[tuple[int, Ints]]:
    """Each distinct key in order, with the ascending positions at which it stands."""
    if not len(keys):
        return
    # NumPy sorts 16-bit keys by radix.
    if len(keys) > _RADIX_LENGTH and -(2**15) <= keys.min() <= keys.max() < 2**15:
        keys = keys.astype(np.int16)
    order = keys.argsort(kind="stable")
    ordered = keys[order]
    bounds = [0, *((ordered[1:] != ordered[:-1]).nonzero()[0] + 1).tolist(), len(keys)]
    for start, stop in pairwise(bounds):
        yield int(ordered[start]), order[start:stop]


def distinct(keys: Ints) -> list[int]:
    """In order. Keys of a small range are counted, which is quicker than hashing them."""
    small = len(keys) and keys.max() < len(keys) + _RADIX_LENGTH
    values: list[int] = (np.bincount(keys).nonzero()[0] if small else np.unique(keys)).tolist()
    return values


def marked(size: int, *indices: Indices) -> Mask:
    mask = np.zeros(size, np.bool_)
    for some in indices:
        mask[some] = True
    return mask


def among(keys: Indices, others: Ints) -> Mask:
    """Which keys occur in `others`. It costs a tenth of `np.isin` on small arrays."""
    if not len(others):
        return np.zeros(len(keys), np.bool_)
    ordered = np.sort(others)
    found: Mask = ordered.take(ordered.searchsorted(keys), mode="clip") == keys
    return found


def components(size: int, sources: Ints, targets: Ints) -> Ints:
    """The lowest node of each node's weakly connected component."""
    lowest = np.arange(size)
    while (apart := sources != targets).any():
        sources, targets = sources[apart], targets[apart]
        np.minimum.at(lowest, np.maximum(sources, targets), np.minimum(sources, targets))
        while ((jumped := lowest[lowest]) != lowest).any():
            lowest = jumped
        sources, targets = lowest[sources], lowest[targets]
    return lowest


class Adjacency:
    """A graph's edges by source, as plain lists, which a Python loop reads fastest."""

    def __init__(self, size: int, sources: Ints, targets: Ints) -> None:
        self.size = size
        self.starts: list[int] = [0, *np.bincount(sources, minlength=size).cumsum().tolist()]
        self.targets: list[int] = targets[sources.argsort(kind="stable")].tolist()

    def spread(self, reached: list[int], seen: bytearray) -> list[int]:
        """Extend `reached`, breadth first, by the unseen nodes that it leads to. Marks them all."""
        starts, targets = self.starts, self.targets
        for node in reached:
            seen[node] = True
        for node in reached:
            for target in targets[starts[node] : starts[node + 1]]:
                if not seen[target]:
                    seen[target] = True
                    reached.append(target)
        return reached

    def depth_first(self, roots: Iterable[int]) -> tuple[list[int], list[tuple[int, int]]]:
        """The nodes that `roots` reach in post-order, and the edges that close a cycle."""
        unseen, on_path, done = 0, 1, 2
        starts, targets = self.starts, self.targets
        cursor = starts[:-1]
        state = bytearray(self.size)
        finished: list[int] = []
        closing: list[tuple[int, int]] = []
        for root in roots:
            path = [root] if state[root] == unseen else []
            while path:
                node = path[-1]
                if cursor[node] == starts[node + 1]:
                    state[node] = done
                    finished.append(path.pop())
                    continue
                state[node] = on_path
                target = targets[cursor[node]]
                cursor[node] += 1
                if state[target] == unseen:
                    path.append(target)
                elif state[target] == on_path:
                    closing.append((node, target))
        return finished, closing
