"""A heap, or one structure in it, as arrays: objects, their types and their references."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# Targets that are no recorded object.
NULL = -1  # None, or a dead weak reference
VALUE = -2  # a number, a string, or anything else that the capture does not follow

# Fields that are no name. A field of 0 or more indexes `Snapshot.fields`.
ITEM = -1  # an element of a sequence or set, or a value of a mapping
KEY = -2  # a key of a mapping, recorded only where it is itself a recorded object
WEAK = -3  # from a weak reference or proxy to its target
OTHER = -4  # a reference that the interpreter holds, as a closure does


class Kind(StrEnum):
    """How a type holds references. A subclass of a container has its kind, and fields too."""

    INSTANCE = "instance"
    SEQUENCE = "sequence"
    TUPLE = "tuple"
    MAPPING = "mapping"
    SET = "set"
    WEAK = "weak"
    OTHER = "other"


@dataclass(frozen=True)
class TypeInfo:
    """A class.

    Attributes:
        name: The qualified name, without the module.
        bases: The rest of the method resolution order less `object`, as indices into the types.
        watched: Whether the class belongs to the user's own code.
    """

    name: str
    module: str
    kind: Kind
    path: str | None = None
    line: int | None = None
    bases: tuple[int, ...] = ()
    watched: bool = False


class Root(NamedTuple):
    """A named way into the heap, such as a variable or `self`. The target may be NULL."""

    name: str
    target: int


@dataclass(frozen=True, eq=False)
class Snapshot:
    """Objects are numbered from 0. Object i's references are rows starts[i] to starts[i + 1].

    An unset attribute has no row. A sequence's ITEM rows are in order and include its NULL and
    VALUE elements, so that a row's position is the element's index.

    Attributes:
        fields: Attribute names, as mangled.
        type_of: [N] indices into `types`.
        addresses: [N] each object's id(), to match objects between snapshots of one process.
        sizes: [N] each object's own bytes, with the values that only it holds.
        starts: [N + 1]
        field_of: [R] an index into `fields`, or ITEM, KEY, WEAK or OTHER.
        target_of: [R] an object, or NULL or VALUE.
        integers: Row to value for attributes that hold an int and so may be size fields. These
            are the program's data, and are never saved to a file.
    """

    types: tuple[TypeInfo, ...]
    fields: tuple[str, ...]
    type_of: NDArray[np.int32]
    addresses: NDArray[np.uint64]
    sizes: NDArray[np.int64]
    starts: NDArray[np.int64]
    field_of: NDArray[np.int32]
    target_of: NDArray[np.int32]
    roots: tuple[Root, ...]
    integers: dict[int, int] = field(default_factory=dict)
