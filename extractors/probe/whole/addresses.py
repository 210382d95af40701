"""The addresses of many objects at once, with stand-ins for those that would give a value away."""

from __future__ import annotations

import ctypes
from array import array
from collections.abc import Iterable
from itertools import islice
from typing import Any

NONE, CONSTANT = 0, 1  # in place of an address

# The interpreter has one copy of each, so that an address would give its value away.
CONSTANTS = (
    True,
    False,
    "",
    b"",
    *(number for number in range(-5, 1025) if id(number) == id(int(str(number)))),
    *map(chr, range(256)),
    *(bytes(range(256))[place : place + 1] for place in range(256)),
)

_STAND_INS = {id(None): NONE, **dict.fromkeys(map(id, CONSTANTS), CONSTANT)}
_AT_ONCE = 65_536
_POINTER = array("Q" if ctypes.sizeof(ctypes.c_void_p) == 8 else "I")
# The constants lie close together, so one byte of an address rules out most other objects.
_TELLING_BYTE = slice(3, None, 8)
_NEAR_CONSTANTS = frozenset(array("Q", _STAND_INS).tobytes()[_TELLING_BYTE])


def address_of(value: Any) -> int:
    return _STAND_INS.get(id(value), id(value))


def addresses_of(values: Iterable[Any]) -> array[int]:
    found, remaining = array("Q"), iter(values)
    while some := ids(tuple(islice(remaining, _AT_ONCE))):
        if any(map(some.tobytes()[_TELLING_BYTE].__contains__, _NEAR_CONSTANTS)):
            numbers = some.tolist()
            found.fromlist(list(map(_STAND_INS.get, numbers, numbers)))
        else:
            found += some
    return found


def ids(objects: tuple[Any, ...]) -> array[int]:
    """A tuple ends in the addresses of its items. To copy them is far quicker than `id`."""
    data = ctypes.string_at(id(objects) + tuple.__basicsize__, len(objects) * _POINTER.itemsize)
    return array("Q", array(_POINTER.typecode, data))
