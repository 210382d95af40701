"""Immutable lists and the usual folds."""
from collections import namedtuple

Cons = namedtuple("Cons", ["head", "tail"])


def foldr(f, zero, xs):
    return zero if xs is None else f(xs.head, foldr(f, zero, xs.tail))


def from_args(*items):
    return Cons(items[0], from_args(*items[1:])) if items else None


def fmap(f, xs):
    return foldr(lambda x, rest: Cons(f(x), rest), None, xs)


def keep(pred, xs):
    return foldr(lambda x, rest: Cons(x, rest) if pred(x) else rest, None, xs)


numbers = from_args(*range(1, 11))
squares = fmap(lambda n: n * n, keep(lambda n: n % 2, numbers))
print(foldr(lambda a, b: a + b, 0, squares))
