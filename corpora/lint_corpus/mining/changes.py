"""Finds lines in which only names changed, without parsing or aligning the two files."""

import re
import string
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress, count

_WORD = re.compile(rb"\w+")
# Dots go too, since exchanged arguments take theirs with them.
_NAME_CHARACTERS = (string.ascii_letters + string.digits + "_.").encode()
_ONE_QUOTE = bytes.maketrans(b"'", b'"')

Window = tuple[bytes, bytes, bytes]
"""A line between its neighbours, blank lines and indentation aside."""


@dataclass(frozen=True)
class Change:
    old_line: int
    new_line: int
    names: tuple[str, str] | None
    """The old and the new name, or None where the same names stand in another order."""


def changes(old: bytes, new: bytes) -> Iterator[Change]:
    """Lines are matched by their unchanged neighbours, so moved or reindented code counts."""
    old_windows, new_windows = _windows(old), _windows(new)
    arrivals = defaultdict(list)
    for window in new_windows.keys() - old_windows.keys():
        arrivals[_outline(window)].append(window)
    for window in sorted(old_windows.keys() - new_windows.keys(), key=old_windows.__getitem__):
        above, line, below = window
        if line.endswith(b",") and b"=" not in line and (above, below, line) in new_windows:
            yield Change(old_windows[window], new_windows[above, below, line], None)
            continue
        for arrival in arrivals.get(_outline(window), ()):
            was, now = _WORD.findall(line), _WORD.findall(arrival[1])
            differing = [(a.decode(), b.decode()) for a, b in zip(was, now, strict=False) if a != b]
            if len(differing) == 1 and len(was) == len(now):
                yield Change(old_windows[window], new_windows[arrival], differing[0])
            elif differing and sorted(was) == sorted(now):
                yield Change(old_windows[window], new_windows[arrival], None)


@lru_cache(maxsize=4096)  # The new file of one comparison is the old file of the next.
def _windows(source: bytes) -> dict[Window, int]:
    stripped = list(map(bytes.strip, source.translate(_ONE_QUOTE).splitlines()))
    lines = [b"", *filter(None, stripped), b""]
    windows = zip(lines, lines[1:], lines[2:], strict=False)
    return dict(zip(windows, compress(count(1), stripped), strict=True))


def _outline(window: Window) -> Window:
    above, line, below = window
    return above, line.translate(None, _NAME_CHARACTERS), below
