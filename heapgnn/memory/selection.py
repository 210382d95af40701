"""Picks the few places that explain a quantity: the bytes of a heap, or their growth."""

from collections import Counter
from collections.abc import Container
from typing import NamedTuple

import numpy as np

from extractors.heap.snapshot import NULL
from ggsnn.graph import Ints, Mask
from heapgnn.report.records import Remainder

NEVER = np.iinfo(np.int64).max
LEAST_SHARE = 100  # A place is listed for one part in so many.


class Selection(NamedTuple):
    """Attributes:
    chosen: Ascending.
    left: By place, the quantity at and below it that no chosen place below it accounts for.
    """

    chosen: Ints
    left: Ints


def select(parent: Ints, quantity: Ints, least: Ints, holders: Container[int] = ()) -> Selection:
    """From the leaves up, each place for which its `least` is left. Parents precede children.

    Args:
        holders: These are also chosen where two of their branches have chosen places.
    """
    parents, left, needed = parent.tolist(), quantity.tolist(), least.tolist()
    chosen, branches = [], [0] * len(parents)
    for place in reversed(range(len(parents))):
        is_chosen = abs(left[place]) >= needed[place] or (branches[place] > 1 and place in holders)
        if is_chosen:
            chosen.append(place)
        if (above := parents[place]) != NULL:
            left[above] += 0 if is_chosen else left[place]
            branches[above] += is_chosen or branches[place] > 0
    return Selection(np.array(chosen[::-1], np.int64), np.array(left, np.int64))


def remainder(selection: Selection, packages: dict[int, str], is_program: Mask) -> Remainder:
    """What is left at the roots, each of which belongs to a package."""
    chosen = set(selection.chosen.tolist())
    program, libraries = 0, Counter[str]()
    for root, package in packages.items():
        left = 0 if root in chosen else int(selection.left[root])
        if is_program[root]:
            program += left
        else:
            libraries[package] += left
    ranked = sorted(libraries.items(), key=lambda entry: (-abs(entry[1]), entry[0]))
    return Remainder(program, {package: size for package, size in ranked if size})
