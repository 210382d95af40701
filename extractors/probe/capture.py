"""Records the objects that named roots reach, breadth first."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import Any, NamedTuple

from .catalog import Catalog
from .layout import unshared_bytes

# As in `extractors.heap.snapshot`, which the probe cannot import.
NULL, VALUE = -1, -2
ITEM, KEY, WEAK = -1, -2, -3


class Capture(NamedTuple):
    """The columns of a `Snapshot` as plain lists, numbered by a catalog.

    Attributes:
        sizes: Empty unless they were asked for.
        unread: The objects whose rows are missing because the capture reached its limit.
    """

    type_of: list[int]
    addresses: list[int]
    sizes: list[int]
    starts: list[int]
    field_of: list[int]
    target_of: list[int]
    roots: list[tuple[str, int]]
    integers: dict[int, int]
    unread: list[int]


def capture(
    roots: Iterable[tuple[str, Any]],
    catalog: Catalog,
    max_rows: int = sys.maxsize,
    sized: bool = True,
    objects: list[Any] | None = None,
) -> Capture:
    """Roots that are neither None nor followed objects are left out.

    Args:
        objects: An empty list, to be filled with the objects themselves.
    """
    result = Capture([], [], [], [0], [], [], [], {}, [])
    type_of, _, sizes, starts, field_of, target_of, named, integers, unread = result
    objects = [] if objects is None else objects
    numbers = {id(None): NULL}
    followed, layouts = catalog.followed, catalog.layouts

    def number_of(value: Any) -> int:
        type_number = followed.get(id(type(value)))
        if type_number is None:
            type_number = catalog.admit(type(value))
        if type_number < 0:
            return VALUE
        number = numbers[id(value)] = len(objects)
        objects.append(value)
        type_of.append(type_number)
        return number

    for name, value in roots:
        target = numbers[id(value)] if id(value) in numbers else number_of(value)
        if target != VALUE:
            named.append((name, target))

    last_names: tuple[str, ...] = ()
    last_fields: list[int] = []
    for index, instance in enumerate(objects):
        layout = layouts[type_of[index]]
        length = layout.length(instance) if layout.container else 0
        values: tuple[Any, ...] = ()
        items: Iterable[Any] = ()
        if len(target_of) + length > max_rows:
            unread.append(index)
        else:
            if layout.has_fields:
                names, values = layout.fields(instance)
                if layout.shared:
                    merged = layout.shared | dict(zip(names, values, strict=True))
                    names, values = tuple(merged), tuple(merged.values())
                if names is not last_names:
                    last_names, last_fields = names, catalog.field_numbers(names)
                field_of += last_fields
                for value in values:
                    if type(value) is int:
                        integers[len(target_of)] = value
                        target_of.append(VALUE)
                    else:
                        found = numbers.get(id(value))
                        target_of.append(number_of(value) if found is None else found)
            if length:
                items = layout.items(instance)
                for value in items:
                    found = VALUE if type(value) is int else numbers.get(id(value))
                    target_of.append(number_of(value) if found is None else found)
                item_field = WEAK if layout.kind == "weak" else ITEM
                field_of += [item_field] * (len(target_of) - len(field_of))
                if layout.container is dict:
                    for key in list(dict.keys(instance)):
                        target = numbers[id(key)] if id(key) in numbers else number_of(key)
                        if target >= 0:
                            field_of.append(KEY)
                            target_of.append(target)
        starts.append(len(target_of))
        if sized:
            value = None
            held = unshared_bytes(values, holders=2) + unshared_bytes(items, holders=2)
            sizes.append(layout.own_bytes(instance, len(values)) + held)
    result.addresses.extend(map(id, objects))
    return result
