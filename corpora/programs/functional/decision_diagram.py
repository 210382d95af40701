"""Reduced binary decision diagrams by hash-consing."""
from functools import cache


class Decision:
    def __init__(self, var, low, high):
        self.var = var
        self.low = low
        self.high = high


unique = {}


def mk(var, low, high):
    if low is high:
        return low
    key = (var, id(low), id(high))
    if key not in unique:
        unique[key] = Decision(var, low, high)
    return unique[key]


def build(f, n, bits=()):
    if len(bits) == n:
        return f(bits)
    return mk(len(bits), build(f, n, bits + (0,)), build(f, n, bits + (1,)))


@cache
def chance(u):
    return float(u) if isinstance(u, bool) else (chance(u.low) + chance(u.high)) / 2


majority = build(lambda bits: sum(bits) >= 3, 5)
print(len(unique), chance(majority))
