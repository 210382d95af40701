"""Names every reference that an object holds, and runs none of its code.

Reading `__dict__` makes an instance larger and slower for good. So attributes are read by the
names that earlier instances had, and the collector's list of referents proves them complete.
"""

from __future__ import annotations

import ctypes
import gc
import sys
import types
from collections import OrderedDict
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, repeat
from operator import attrgetter, is_
from typing import Any, NamedTuple

from ..layout import Layout, class_attribute, value_bytes
from .native import hidden_references, tensor_buffer

OWN_DICT = "__dict__"
MAX_ATTRIBUTES = 256  # An instance with more keeps data in its `__dict__`.

_COLLECTED = 1 << 14
_MAX_VALUES = 29
# From 3.13 the collector does not report a `__dict__` that shares the instance's values.
_DICT_IS_UNREPORTED = sys.version_info >= (3, 13) and "t" not in getattr(sys, "abiflags", "")
_DICT_OFFSET = -3 * ctypes.sizeof(ctypes.c_void_p)
# Computed attributes that are known to give a stored value and to create nothing.
_HARMLESS_GETTERS: tuple[tuple[type, tuple[str, ...]], ...] = (
    (types.FunctionType, ("__code__", "__defaults__", "__kwdefaults__")),
    (types.TracebackType, ("tb_next",)),
    (BaseException, ("args", "__traceback__", "__context__", "__cause__")),
)


class Contents(NamedTuple):
    """What one object refers to.

    Attributes:
        named: Its attributes, less those in `own_dict`.
        own_dict: Its `__dict__`, if that exists and holds nothing but attributes.
        others: What only the interpreter has a name for.
    """

    named: dict[str, Any]
    own_dict: dict[str, Any] | None
    items: Sequence[Any]
    keys: Sequence[Any]
    others: list[Any]


class Reader(Layout):
    """Attributes:
    is_leaf: Whether instances refer to nothing.
    is_namespace: Whether instances are modules or classes.
    member_names: The attributes that the class itself lays out.
    """

    def __init__(self, cls: type) -> None:
        super().__init__(cls)
        self.hidden = hidden_references(self.mro)
        self.buffer = tensor_buffer(self.mro)
        self.is_leaf = not (class_attribute(cls, "__flags__") & _COLLECTED or self.hidden)
        self.is_namespace = self._inherits(type) or self._inherits(types.ModuleType)
        self._getters: dict[str, tuple[Callable[..., Any], tuple[Any, ...]]] = {
            name: (descriptor.__get__, ()) for name, descriptor in self._descriptors()
        }
        self.member_names = tuple(self._getters)
        for index, name in enumerate(self._tuple_fields):
            self._getters[name] = tuple.__getitem__, (index,)
        self._value_count = 0
        self._has_plain_lookup = (
            self._inherited("__getattribute__") is object.__getattribute__
            and self._inherited("__getattr__") is None
        )
        self._has_items = self.container is not None and not self._tuple_fields
        self.is_plain_container = self._has_items and not self.has_fields and self.kind != "weak"
        self.has_columns = not (
            self._has_items
            or self.hidden
            or self.buffer
            or self.is_namespace
            or cls is types.FunctionType
        )

    def references(self, instances: list[Any]) -> list[Any]:
        """All that the instances refer to, in no order."""
        if self.cls is dict:
            found = list(chain.from_iterable(map(dict.values, instances)))
        else:
            found = gc.get_referents(*instances)
        if self.container is dict:
            found += chain.from_iterable(map(dict.keys, instances))
        if self.hidden:
            for named, items in map(self.hidden, instances):
                found += chain(named.values(), items)
        return found

    def contents(self, instance: Any) -> Contents:
        referents = gc.get_referents(instance)
        items: Sequence[Any] = ()
        if self.cls is list or self.cls is tuple:
            # One that is still being built has gaps, which only the collector can step over.
            return Contents({}, None, referents[::-1], (), [])
        if self._has_items:
            items = list(self.items(instance))
            if self.kind != "weak":
                referents = self._before_items(referents)
        spare = [each for each in referents if each is not self.cls]
        named = self._claim(instance, spare)
        own_dict = self._own_dict(instance, named, spare)
        if self.hidden:
            unreported, items = self.hidden(instance)
            named.update(unreported)
        if self.cls is types.FunctionType and instance.__closure__:
            cells = zip(instance.__code__.co_freevars, instance.__closure__, strict=True)
            named.update((f"<closure {name}>", cell) for name, cell in cells)
        keys = list(dict.keys(instance)) if self.container is dict else ()
        return Contents(named, own_dict, items, keys, spare)

    def column(self, name: str, instances: list[Any]) -> list[Any]:
        function, arguments = self._getters[name]
        if function is object.__getattribute__ and self._has_plain_lookup and "." not in name:
            function, arguments = attrgetter(name), ()
        return list(map(function, instances, *map(repeat, arguments)))

    def unreported_dicts(self, instances: Sequence[Any]) -> Iterable[bool]:
        """Which instances have a `__dict__` that is not among their referents."""
        if not (_DICT_IS_UNREPORTED and self.keeps_values):
            return repeat(False, len(instances))
        pointers = map(_DICT_OFFSET.__add__, map(id, instances))
        return map(bool, map(ctypes.c_void_p.from_address, pointers))

    def dicts(self, instances: list[Any]) -> list[Any]:
        assert self._read_dict is not None
        return list(map(self._read_dict, instances))

    def extra_bytes(self, own_dict: dict[str, Any] | None) -> int:
        """What an instance takes beyond its `sizer`, less its `__dict__`."""
        if not self.keeps_values:
            return self.header_bytes
        if own_dict is None:
            return self.header_bytes + value_bytes(self._value_count)
        if not _DICT_IS_UNREPORTED:
            return self.header_bytes
        # The values stay where they were, and the dict counts them unless it has outgrown them.
        return self.header_bytes + value_bytes(_MAX_VALUES if len(own_dict) > _MAX_VALUES else 0)

    def _inherits(self, base: type) -> bool:
        return any(map(is_, self.mro, repeat(base)))

    def _descriptors(self) -> Iterable[tuple[str, Any]]:
        for base, namespace in zip(self.mro, self._namespaces, strict=True):
            for name, member in namespace.items():
                is_member = type(member) is types.MemberDescriptorType
                if is_member and member.__objclass__ is base and name != OWN_DICT:
                    yield name, member
        for base, names in _HARMLESS_GETTERS:
            if self._inherits(base):
                yield from ((name, vars(base)[name]) for name in names)

    def _before_items(self, referents: list[Any]) -> list[Any]:
        """A container reports its slots, its `__dict__` and its class before its items."""
        early = referents[: len(self._slots) + 2]
        count = next((place + 1 for place, each in enumerate(early) if each is self.cls), 0)
        if self._inherits(OrderedDict):
            count += any(type(each) is dict for each in referents[count : count + 1])
        return referents[:count]

    def _claim(self, instance: Any, spare: list[Any]) -> dict[str, Any]:
        """The known attributes whose values are among `spare`, from which they are taken."""
        named = {}
        for name, (function, arguments) in self._getters.items():
            if not spare:
                break
            try:
                value = function(instance, *arguments)
            except AttributeError:
                continue
            if _take(spare, value):
                named[name] = value
        return named

    def _own_dict(
        self, instance: Any, named: dict[str, Any], spare: list[Any]
    ) -> dict[str, Any] | None:
        """Accounts for the rest of `spare`, which are either a `__dict__` or bare values."""
        is_unreported = any(self.unreported_dicts((instance,)))
        suspect = spare if self.keeps_values else [each for each in spare if type(each) is dict]
        if self._read_dict is None or not (suspect or is_unreported):
            return None
        found = self._read_dict(instance)
        if type(found) is types.MappingProxyType:
            (found,) = gc.get_referents(found)
        if type(found) is not dict or not all(type(name) is str for name in found):
            return None
        if len(found) > MAX_ATTRIBUTES and not self.is_namespace:
            return None
        if _take(spare, found):
            return found
        if not self.keeps_values:
            return None
        spare.clear()
        if is_unreported:
            for name in found:
                named.pop(name, None)
            return found
        named.update(found)
        self._learn(found)
        return None

    def _learn(self, names: Iterable[str]) -> None:
        for name in names:
            if name not in self._getters and self._value_count < _MAX_VALUES:
                self._value_count += 1
                shadowed = self._inherited(name)
                if type(shadowed) is types.FunctionType or not _is_descriptor(shadowed):
                    self._getters[name] = object.__getattribute__, (name,)


def _take(objects: list[Any], wanted: Any) -> bool:
    for place, each in enumerate(objects):
        if each is wanted:
            del objects[place]
            return True
    return False


def _is_descriptor(value: Any) -> bool:
    mro = class_attribute(type(value), "__mro__")
    return any("__get__" in class_attribute(base, "__dict__") for base in mro)
