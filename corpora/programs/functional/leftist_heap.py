"""Leftist heaps: the right spine is the shortest way down."""
from functools import reduce
from typing import NamedTuple, Optional


class Heap(NamedTuple):
    rank: int
    least: int
    l: Optional["Heap"]
    r: Optional["Heap"]


def rank(h):
    return h.rank if h else 0


def make(x, a, b):
    return Heap(rank(b) + 1, x, a, b) if rank(a) >= rank(b) else Heap(rank(a) + 1, x, b, a)


def merge(a, b):
    if a is None or b is None:
        return a or b
    if b.least < a.least:
        return merge(b, a)
    return make(a.least, a.l, merge(a.r, b))


def drain(h):
    return [] if h is None else [h.least] + drain(merge(h.l, h.r))


heap = reduce(merge, (make(x, None, None) for x in [5, 9, 1, 7, 3, 8, 2, 6]))
print(drain(heap))
