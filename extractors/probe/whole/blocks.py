"""Turns objects into arrays. Thousands of a kind are read at once, a column at a time."""

from __future__ import annotations

import gc
import sys
from array import array
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, repeat
from operator import add, is_
from typing import Any, NamedTuple

from ..capture import ITEM, KEY, WEAK
from ..catalog import Catalog
from .addresses import addresses_of, ids
from .native import TensorStorage
from .reader import OWN_DICT, Contents, Reader

OTHER = -4  # as in `extractors.heap.snapshot`

_WORTH_COLUMNS = 8
_SMALLEST_INT = 32 if sys.version_info >= (3, 11) else 28  # bytes, though `__sizeof__` says 28


class Block(NamedTuple):
    """Objects of one class. Each has `counts` rows in `fields` and `targets`."""

    cls: type
    addresses: array[int]
    sizes: array[int]
    counts: array[int]
    fields: array[int]
    targets: array[int]


def _empty(cls: type) -> Block:
    return Block(cls, array("Q"), array("Q"), array("I"), array("i"), array("Q"))


class Tabulator:
    """Attributes:
    declared: The names of modules' variables and classes' attributes.
    """

    def __init__(self, catalog: Catalog) -> None:
        self._blocks: list[Block] = []
        self.declared: set[str] = set()
        self._numbers = catalog.field_numbers
        self._buffers = _empty(TensorStorage)

    def blocks(self, reader: Reader, chunk: list[Any]) -> list[Block]:
        singles, self._buffers, self._blocks = _empty(reader.cls), _empty(TensorStorage), []
        if reader.is_leaf:
            self._add_uniform(reader, chunk, (), [], self._sizes(reader, chunk, None))
        elif reader.has_columns and len(chunk) > _WORTH_COLUMNS:
            self._add_alike(reader, chunk, singles, sorted_out=False)
        elif not (reader.is_plain_container and self._add_containers(reader, chunk)):
            # A class that is made on the fly, as a mock's is, lives only through its instance.
            for instance in chunk:
                self._add_one(reader, instance, singles, holds_class=len(chunk) == 1)
        return [block for block in (*self._blocks, singles, self._buffers) if block.addresses]

    def _add_one(
        self, reader: Reader, instance: Any, block: Block, holds_class: bool = False
    ) -> Contents:
        contents = named, own_dict, items, keys, others = reader.contents(instance)
        size = _size(reader, instance) + reader.extra_bytes(own_dict)
        if own_dict is not None:
            named = {**own_dict, **named, OWN_DICT: own_dict}
            size += sys.getsizeof(own_dict)
        if holds_class:
            named = {**named, "__class__": reader.cls}
        if reader.is_namespace:
            self.declared.update(named)
        first = len(block.targets)
        block.fields.fromlist(self._numbers(tuple(named)))
        item = WEAK if reader.kind == "weak" else ITEM
        for field, values in (item, items), (KEY, keys), (OTHER, others):
            if values:
                block.fields.extend(array("i", (field,)) * len(values))
        block.targets.extend(addresses_of(chain(named.values(), items, keys, others)))
        if reader.buffer and (buffer := reader.buffer(instance)):
            block.fields.append(OTHER)
            block.targets.append(buffer[0])
            for column, value in zip(self._buffers[1:4], (*buffer, 0), strict=True):
                column.append(value)
        block.addresses.append(id(instance))
        block.sizes.append(size)
        block.counts.append(len(block.targets) - first)
        return contents

    def _add_alike(
        self, reader: Reader, group: list[Any], singles: Block, sorted_out: bool = True
    ) -> None:
        """Read one instance in full, and the rest by its example or else in smaller groups."""
        example = self._add_one(reader, group.pop(), singles)
        if len(group) <= _WORTH_COLUMNS:
            for instance in group:
                self._add_one(reader, instance, singles)
            return
        read = self._add_columns if example.own_dict is None else self._add_dicts
        if not read(reader, group, example):
            middle = len(group) // 2
            for some in (
                (group[:middle], group[middle:]) if sorted_out else _by_layout(reader, group)
            ):
                self._add_alike(reader, some, singles)

    def _add_columns(self, reader: Reader, group: list[Any], example: Contents) -> bool:
        """Each attribute must prove to be one whole column of the collector's referents."""
        referents = gc.get_referents(*group)
        width, uneven = divmod(len(referents), len(group))
        spare = [referents[place::width] for place in range(width)]
        # The class, where it is reported, shows that each instance has just so many.
        if uneven or not (
            _take_column(spare, [reader.cls] * len(group))
            or set(map(len, map(gc.get_referents, group))) == {width}
        ):
            return False
        if any(reader.unreported_dicts(group)):
            return False
        try:
            columns = [reader.column(name, group) for name in example.named]
        except (AttributeError, KeyError):
            return False
        if not all(_take_column(spare, column) for column in columns):
            return False
        if len(spare) != len(example.others) or (spare and reader.has_fields):
            return False
        fields = (*self._numbers(tuple(example.named)), *[OTHER] * len(spare))
        self._add_uniform(reader, group, fields, columns + spare, self._sizes(reader, group, None))
        return True

    def _add_dicts(self, reader: Reader, group: list[Any], example: Contents) -> bool:
        """For instances whose attributes are all in dicts with the same keys."""
        assert example.own_dict is not None
        if example.named or example.others:
            return False
        if all(reader.unreported_dicts(group)):
            dicts = reader.dicts(group)
        else:
            referents = gc.get_referents(*group)
            dicts = referents[::2]
            if not all(map(is_, referents[1::2], repeat(reader.cls))):
                return False
        if len(dicts) != len(group) or not all(map(is_, map(type, dicts), repeat(dict))):
            return False
        names = tuple(example.own_dict)
        keys = chain.from_iterable(dicts)
        if set(map(len, dicts)) != {len(names)} or not all(map(is_, keys, names * len(group))):
            return False
        values = list(chain.from_iterable(map(dict.values, dicts)))
        columns = [values[place :: len(names)] for place in range(len(names))]
        own_sizes = self._sizes(reader, group, example.own_dict)
        sizes = array("Q", map(add, own_sizes, map(sys.getsizeof, dicts)))
        fields = tuple(self._numbers((*names, OWN_DICT)))
        self._add_uniform(reader, group, fields, [*columns, dicts], sizes)
        return True

    def _add_uniform(
        self,
        reader: Reader,
        group: list[Any],
        fields: tuple[int, ...],
        columns: list[list[Any]],
        sizes: array[int],
    ) -> None:
        count, width = len(group), len(fields)
        targets = array("Q", bytes(8 * count * width))
        for place, column in enumerate(columns):
            targets[place::width] = addresses_of(column)
        counts, rows = array("I", [width]) * count, array("i", fields) * count
        addresses = ids(tuple(group))
        self._blocks.append(Block(reader.cls, addresses, sizes, counts, rows, targets))

    def _add_containers(self, reader: Reader, group: list[Any]) -> bool:
        container = reader.container
        counts = list(map(container.__len__, group))
        if container is dict:
            halves = zip(map(dict.values, group), map(dict.keys, group), strict=True)
            targets = addresses_of(chain.from_iterable(chain.from_iterable(halves)))
            rows = {n: (array("i", [ITEM]) * n + array("i", [KEY]) * n) for n in set(counts)}
            fields = array("i", b"".join(map(rows.__getitem__, counts)))
            counts = list(map(add, counts, counts))
        else:
            if reader.cls is list or reader.cls is tuple:
                targets = addresses_of(reversed(gc.get_referents(*reversed(group))))
            else:
                targets = addresses_of(chain.from_iterable(map(container.__iter__, group)))
            fields = array("i", [ITEM]) * sum(counts)
        if len(targets) != len(fields):
            return False
        addresses, sizes = ids(tuple(group)), self._sizes(reader, group, None)
        self._blocks.append(
            Block(reader.cls, addresses, sizes, array("I", counts), fields, targets)
        )
        return True

    def _sizes(
        self, reader: Reader, group: list[Any], own_dict: dict[str, Any] | None
    ) -> array[int]:
        try:
            sizes = list(map(reader.sizer, group))
        except Exception:
            sizes = [_size(reader, instance) for instance in group]
        least = _SMALLEST_INT if reader.cls is int else 0
        extra = reader.extra_bytes(own_dict)
        whole = {size: max(size, least) + extra for size in set(sizes)}
        if len(whole) == 1:
            return array("Q", whole.values()) * len(group)
        return array("Q", list(map(whole.__getitem__, sizes)))


def _by_layout(reader: Reader, chunk: list[Any]) -> Iterable[list[Any]]:
    """Instances with the same number of referents, and their attributes in the same place."""
    counts = map(len, map(gc.get_referents, chunk))
    layouts = list(map(add, map((2).__mul__, counts), reader.unreported_dicts(chunk)))
    groups: defaultdict[int, list[Any]] = defaultdict(list)
    for layout, instance in zip(layouts, chunk, strict=True):
        groups[layout].append(instance)
    return groups.values()


def _take_column(columns: list[list[Any]], wanted: list[Any]) -> bool:
    for place, column in enumerate(columns):
        if all(map(is_, column, wanted)):
            del columns[place]
            return True
    return False


def _size(reader: Reader, instance: Any) -> int:
    try:
        return max(reader.sizer(instance), 0)
    except Exception:  # An extension's object may refuse once it is closed.
        return max(object.__sizeof__(instance), 0)
