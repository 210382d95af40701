"""What the probe tells the process that started it, and how.

The probe appends to a file, so the program never waits for the reader and a killed program loses
nothing. Each message is its length, then a marshalled tuple of a tag and plain values.
"""

from __future__ import annotations

import marshal
import os
import struct
from contextlib import suppress
from typing import Any, NamedTuple

LENGTH = struct.Struct("<I")
_MARSHAL_VERSION = 4  # read by every supported interpreter

# Tags, and what follows each.
MODULE = "module"  # path, [Function], [Site], {scope: names that it mentions}, fields wired by hand
UNWATCHED = "unwatched"  # the path of a module that could not take hooks
TABLES = "tables"  # the catalog's new types, and its new fields
PART = "part"  # a CELL site, the length of a list that it stored to, and the index
CALL = "call"  # the fields of a Call
SAVED = "saved"  # whether the last snapshot was written, and why any was not
END = "end"  # {function: skipped checks}, whether child processes ran, what stopped the probe

# What a function is to the structures that it touches.
CLIENT = "client"  # a script, a test or a `main`: its own stores are wiring by hand
METHOD = "method"
FREE = "free"

CONSTRUCTORS = frozenset({"__init__", "__new__", "__post_init__", "__setstate__"})

# What a store does.
ASSIGN = "assign"
CONSTANT = "constant"  # assigns a literal
STEP = "step"  # adds or subtracts 1
ADJUST = "adjust"  # any other augmented assignment
MUTATE = "mutate"  # changes the container in the field
CELL = "cell"  # changes a container that a variable names, or one part of a list

# How a call's capture came by a root.
TOUCHED = "touched"  # stored to, or near the stores before the call
GIVEN = "given"  # an argument, or a global or free variable that the function names
RETURNED = "returned"
LOCAL = "local"


class Function(NamedTuple):
    """A watched function or module body. They are numbered from 0 across modules.

    Attributes:
        owner: The qualified name of a method's class, else "".
        is_part: Whether it does part of a caller's work: a constructor, setter or private helper.
        is_setter: Whether all it does is store one field.
        suspends: Whether it is a generator or a coroutine.
    """

    name: str
    line: int
    column: int
    role: str
    owner: str
    is_part: bool
    is_setter: bool
    suspends: bool


class Site(NamedTuple):
    """A store in the source, numbered like functions. Columns count UTF-8 bytes from 0.

    Attributes:
        field: The attribute, as mangled. For a CELL, the index as written, if it is fixed.
        through: The last name in the expression for the object: `tail` in `self.tail.next = x`.
            A method's first argument is `self`, whatever the source calls it.
    """

    function: int
    field: str
    kind: str
    through: str
    line: int
    column: int
    end_column: int | None


class Call(NamedTuple):
    """The heap round one call, as captures before its first store and after it returned.

    Attributes:
        function: -1 for a look at the variables of a doctest, or of the finished program.
        callers: The watched functions that it ran within, innermost first.
        stores: In order: the site, the object's address, and for a store that a setter or
            constructor made, the function and line that called it, else -1 and 0.
        complete: Whether `stores` lists every store since `before`.
        roles: How `after` came by each of its roots.
        line: Where it returned, or ran a `raise` statement of its own. Else 0.
        elsewhere: The functions in progress in other threads, generators and coroutines.
    """

    function: int
    callers: list[int]
    test: str | None
    stores: list[tuple[int, int, int, int]]
    complete: bool
    before: Any
    after: Any
    roles: list[str]
    raised: bool
    elsewhere: list[int]
    line: int = 0


class Channel:
    """The writing end."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._is_broken = False
        # Held here because tests patch `os` and `open`, and daemons close every descriptor.
        self._open, self._write, self._close = os.open, os.write, os.close
        self._remove = os.remove
        self._flags = os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0)

    def send(self, *message: Any) -> None:
        body = marshal.dumps(message, _MARSHAL_VERSION)
        data = memoryview(LENGTH.pack(len(body)) + body)
        if self._is_broken:
            return
        try:
            descriptor = self._open(self._path, self._flags)
            try:
                while data:
                    data = data[self._write(descriptor, data) :]
            finally:
                self._close(descriptor)
        except OSError:
            # A full disk or a dropped privilege. Later messages would make no sense without this.
            self._is_broken = True
            with suppress(OSError):  # This needs no space, and tells the reader.
                self._remove(self._path)
