"""Disjoint sets with union by rank; a representative is its own parent."""
from __future__ import annotations


class Member:
    def __init__(self, data: int) -> None:
        self.data = data
        self.rank: int
        self.parent: Member


def make_set(x: Member) -> Member:
    x.rank = 0
    x.parent = x
    return x


def find_set(x: Member) -> Member:
    if x is not x.parent:
        x.parent = find_set(x.parent)
    return x.parent


def union_set(x: Member, y: Member) -> None:
    """
    >>> items = [make_set(Member(i)) for i in range(8)]
    >>> for a, b in [(0, 1), (2, 3), (0, 2), (4, 5), (5, 6), (6, 1)]:
    ...     union_set(items[a], items[b])
    >>> len({find_set(item).data for item in items})
    2
    """
    x, y = find_set(x), find_set(y)
    if x is y:
        return
    if x.rank < y.rank:
        x, y = y, x
    y.parent = x
    if x.rank == y.rank:
        x.rank += 1


if __name__ == "__main__":
    import doctest

    doctest.testmod()
