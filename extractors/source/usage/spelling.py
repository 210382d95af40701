"""How alike two names are."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from extractors.source.subtokens import subtokens

_STEM = 3  # so that `res` meets `result`, and `item` meets `items`


class Spelling(NamedTuple):
    words: tuple[str, ...]
    stems: frozenset[str]
    plain: str  # without case or underscores


@lru_cache(65_536)
def spelling(name: str) -> Spelling:
    words = tuple(subtokens(name))
    return Spelling(words, frozenset(word[:_STEM] for word in words), "".join(words))


@lru_cache(65_536)
def likeness(one: str, other: str) -> float:
    """1 for the same words, 0 for none in common."""
    first, second = spelling(one), spelling(other)
    if first.plain == second.plain:
        return float(bool(first.plain))
    if shared := len(first.stems & second.stems):
        return 0.9 * shared / len(first.stems | second.stems)
    shorter, longer = sorted((first.plain, second.plain), key=len)
    return 0.3 if len(shorter) > _STEM and shorter in longer else 0.0


def nearness(one: str, other: str) -> float:
    """The share of letter pairs in common, which is high after a slip of the hand."""
    first, second = _letter_pairs(one), _letter_pairs(other)
    return len(first & second) / len(first | second)


@lru_cache(65_536)
def _letter_pairs(name: str) -> frozenset[tuple[str, str]]:
    return frozenset(pairwise(f" {name.lower()} "))
