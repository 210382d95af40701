"""The vocabulary of an abstract heap: its edge types, and the labels of its nodes."""

import re
import zlib
from bisect import bisect_right
from enum import IntEnum, auto
from functools import lru_cache

import numpy as np

Count = int | np.integer
LEVELS = 8  # the values that one fact can take
NAME_BUCKETS = 4096
MAX_NAME_LABELS = 16


class Edge(IntEnum):
    # From the family to its parts.
    HAS_LINK = 0
    HAS_SLOT = auto()
    HAS_PAYLOAD = auto()
    # From one link to another: how many of its edges the other reverses, repeats, and so on.
    PEER = auto()
    ALL_REVERSED = auto()
    MOST_REVERSED = auto()
    SOME_REVERSED = auto()
    ALL_REPEATED = auto()
    SOME_REPEATED = auto()
    MOST_TARGETS_SHARED = auto()
    SOME_TARGETS_SHARED = auto()
    KEEPS = auto()  # both ends of an edge agree on the other link, as siblings do on a parent
    CYCLE_TOGETHER = auto()
    # From a slot to a link, and to another slot.
    AT_START = auto()
    AT_END = auto()
    AT_HUB = auto()
    AFTER_SLOT = auto()
    BEFORE_SLOT = auto()
    SAME_NODE = auto()
    # Between cells, which merge the nodes that use the same links, and the rest.
    LEAVES_BY = auto()
    ENTERED_BY = auto()
    POINTS_AT = auto()


class Fact(IntEnum):
    PART = 0
    SIZE = auto()
    CLASSES = auto()
    PLAIN = auto()
    HOLDERS = auto()
    SAMPLED = auto()
    MANY = auto()
    ROUTE = auto()
    EDGES = auto()
    PRESENT = auto()
    ENDS = auto()
    END_COUNT = auto()
    UNREACHED = auto()
    START_COUNT = auto()
    FOREIGN = auto()
    FAN_OUT = auto()
    FAN_IN = auto()
    SHARED = auto()
    SHARED_COUNT = auto()
    SHARED_AT_POSITION = auto()
    HOLES = auto()
    LOOPS = auto()
    MUTUAL = auto()
    ANSWERED = auto()
    CLOSING = auto()
    DEPTH = auto()
    DOWNWARD = auto()
    UPWARD = auto()
    ELSEWHERE = auto()
    VARIABLE = auto()
    COVERAGE = auto()

    def label(self, level: int) -> int:
        return 1 + self * LEVELS + level

    def count(self, count: Count) -> int:
        return self.label(bisect_right((1, 2, 3, 4, 6, 10, 24), count))

    def share(self, part: Count, whole: Count) -> int:
        """None, all, just one and all but one are told apart from the fractions between."""
        if part == 0:
            return self.label(0)
        if part >= whole:
            return self.label(7)
        if whole > 2 and part in (1, whole - 1):
            return self.label(1 if part == 1 else 6)
        return self.label(2 + bisect_right((0.2, 0.42, 0.7), part / whole))


class Part(IntEnum):
    FAMILY = 0
    LINK = auto()
    SLOT = auto()
    PAYLOAD = auto()
    CELL = auto()


FIRST_NAME_LABEL = 1 + len(Fact) * LEVELS
VOCABULARY = FIRST_NAME_LABEL + NAME_BUCKETS
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+|\d+")


@lru_cache(maxsize=4096)
def name_labels(name: str, part: Part) -> tuple[int, ...]:
    """A name's words, hashed. A link's letter triples also find `next` in `pnextval`."""
    words = [word.lower() for word in _WORD.findall(name)]
    pieces = [*words, *(f"<{word[:3]}" for word in words)]
    if part is not Part.FAMILY:
        pieces += [f"{word[i : i + 3]}>" for word in words for i in range(len(word) - 2)]
    hashes = (zlib.crc32(f"{part:d}{piece}".encode()) for piece in pieces[:MAX_NAME_LABELS])
    return tuple(FIRST_NAME_LABEL + value % NAME_BUCKETS for value in hashes)
