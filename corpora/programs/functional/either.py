"""Errors as values, and a cursor into a tuple."""
from collections import namedtuple


class Either:
    def __init__(self, left=None, right=None):
        self.left = left
        self.right = right

    def bind(self, f):
        return self if self.left is not None else f(self.right)


class Zipper(namedtuple("Zipper", "left focus right")):
    def next(self):
        if not self.right:
            return Either(left="fell off the end")
        return Either(right=Zipper(self.left + (self.focus,), self.right[0], self.right[1:]))


def advance(result, steps):
    return advance(result.bind(Zipper.next), steps - 1) if steps else result


start = Either(right=Zipper((), 1, (2, 3, 4)))
print(advance(start, 2).right, advance(start, 9).left)
