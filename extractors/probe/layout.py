"""Reads the instances of one class, by raw descriptors, so that none of their code runs."""

from __future__ import annotations

import gc
import sys
import types
import weakref
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import Any

# The values of `extractors.heap.snapshot.Kind`, by the built-in type that holds the references.
CONTAINER_KINDS: tuple[tuple[type, str], ...] = (
    (list, "sequence"),
    (deque, "sequence"),
    (tuple, "tuple"),
    (dict, "mapping"),
    (set, "set"),
    (frozenset, "set"),
    (weakref.ReferenceType, "weak"),
    (weakref.ProxyType, "weak"),
    (weakref.CallableProxyType, "weak"),
)

_HEAP_TYPE = 1 << 9
_COLLECTED = 1 << 14
_MANAGED_DICT = 1 << 4 if sys.version_info >= (3, 11) else 0
_MANAGED = _MANAGED_DICT | (1 << 3 if sys.version_info >= (3, 12) else 0)
_INLINE_VALUES = 1 << 2 if sys.version_info >= (3, 13) else _MANAGED_DICT
_MOST_READERS = 64
_POINTER = 8
_SMALL_VALUES = (int, float, complex, str, bytes, bytearray)


def class_attribute(cls: type, name: str) -> Any:
    """One of `type`'s own attributes, such as `__mro__`, whatever the metaclass overrides."""
    return type.__dict__[name].__get__(cls)


class Layout:
    """Where the instances of a class keep their references.

    Attributes:
        container: The built-in type that holds the items, if there is one.
        kind: A value of `extractors.heap.snapshot.Kind`.
        has_fields: Whether instances can have named attributes.
        sizer: The nearest `__sizeof__` that is written in C.
        header_bytes: What the allocator adds to that.
        keeps_values: Whether attributes lie in a bare array until `__dict__` is first read.
        shared: The class's own containers that instances were seen to use as theirs.
    """

    def __init__(self, cls: type) -> None:
        self.cls = cls
        self.mro: tuple[type, ...] = class_attribute(cls, "__mro__")
        self.container: Any = None
        self.kind = "instance"
        for container, kind in CONTAINER_KINDS:
            if any(base is container for base in self.mro):
                self.container, self.kind = container, kind
        self._namespaces: list[Mapping[str, Any]] = [
            class_attribute(base, "__dict__") for base in self.mro
        ]
        self._slots = [
            (name, member.__get__)
            for base, namespace in zip(self.mro, self._namespaces, strict=True)
            if class_attribute(base, "__flags__") & _HEAP_TYPE and "__slots__" in namespace
            for name, member in namespace.items()
            if type(member) is types.MemberDescriptorType and member.__objclass__ is base
        ]
        self._read_dict = self._raw_dict_reader()
        names = self._inherited("_fields") if self.container is tuple else None
        self._tuple_fields: tuple[str, ...] = (
            names if type(names) is tuple and all(type(name) is str for name in names) else ()
        )
        self.has_fields = bool(self._slots or self._read_dict or self._tuple_fields)
        self.weakly_referable = class_attribute(cls, "__weakrefoffset__") != 0
        flags = class_attribute(cls, "__flags__")
        self.sizer: Callable[[Any], int] = next(
            method
            for namespace in self._namespaces
            if type(method := namespace.get("__sizeof__")) is types.MethodDescriptorType
        )
        self.header_bytes = 2 * _POINTER * (bool(flags & _COLLECTED) + bool(flags & _MANAGED))
        if flags & _HEAP_TYPE:
            self.header_bytes += class_attribute(cls, "__itemsize__")
        self.keeps_values = bool(flags & _INLINE_VALUES) and all(
            class_attribute(base, "__flags__") & _HEAP_TYPE for base in self.mro[:-1]
        )
        self.shared: dict[str, Any] = {}
        self._readers: dict[tuple[str, ...], Any] = {}
        self._usual_names: tuple[str, ...] = ()
        self._read_usual: Callable[[Any], tuple[Any, ...]] | None = None

    def fields(self, instance: Any) -> tuple[tuple[str, ...], tuple[Any, ...]]:
        """The names and values of the attributes that are set."""
        # Reading `__dict__` makes an instance larger and slower for good, so try the names that
        # the last instance had. The collector's count, which includes the class, confirms them.
        if self._read_usual is not None:
            try:
                values = self._read_usual(instance)
            except AttributeError:
                pass
            else:
                if len(gc.get_referents(instance)) == len(values) + 1:
                    return self._usual_names, values
        return self._all_fields(instance)

    def share(self, name: str) -> None:
        """Count a container of the class as a field of each instance that has none so named."""
        container = self._inherited(name)
        if any(type(container) is plain for plain in (list, dict, set)):
            self.shared[name] = container

    def length(self, instance: Any) -> int:
        """How many references `items` would give."""
        if self.container is None or self._tuple_fields:
            return 0
        return 1 if self.kind == "weak" else int(self.container.__len__(instance))

    def items(self, instance: Any) -> Iterable[Any]:
        """The elements, a mapping's values, or a weak reference's target."""
        if self.container is None or self._tuple_fields:
            return ()
        if self.container is dict:
            return list(dict.values(instance))
        if self.container is weakref.ReferenceType:
            return (weakref.ReferenceType.__call__(instance),)
        if self.kind == "weak":
            return (_proxy_target(instance),)
        return list(self.container.__iter__(instance))

    def own_bytes(self, instance: Any, field_count: int) -> int:
        """What the allocator gave this object, without anything that it refers to."""
        size: int = self.sizer(instance) + self.header_bytes
        if self.keeps_values:
            return size + value_bytes(field_count - len(self._slots))
        if self._read_dict is None or field_count == len(self._slots):
            return size
        return size + sys.getsizeof(self._read_dict(instance))

    def _all_fields(self, instance: Any) -> tuple[tuple[str, ...], tuple[Any, ...]]:
        found: dict[str, Any] = {}
        if self._tuple_fields:
            found.update(zip(self._tuple_fields, tuple.__iter__(instance), strict=False))
        for name, read in self._slots:
            try:
                found[name] = read(instance)
            except AttributeError:
                continue
        if self._read_dict is not None:
            for name, value in list(dict.items(self._read_dict(instance))):
                if type(name) is str:
                    found[name] = value
        names = tuple(found)
        if names != self._usual_names:
            self._usual_names = names
            if names not in self._readers and len(self._readers) < _MOST_READERS:
                self._readers[names] = attrgetter(*names) if self._plainly_readable(names) else None
            self._read_usual = self._readers.get(names)
        return self._usual_names, tuple(found.values())

    def _plainly_readable(self, names: tuple[str, ...]) -> bool:
        """Whether `getattr` gives just the stored values, and their count proves them complete."""
        return (
            len(names) > 1
            and self.container is None
            and (self._read_dict is None or bool(_MANAGED_DICT))
            and self._inherited("__getattribute__") is object.__dict__["__getattribute__"]
            and self._inherited("__getattr__") is None
            and all(name.isidentifier() and self._is_stored(name) for name in names)
        )

    def _is_stored(self, name: str) -> bool:
        for namespace in self._namespaces:
            if name in namespace:
                return type(namespace[name]) is types.MemberDescriptorType
        return True

    def _inherited(self, name: str) -> Any:
        return next((space[name] for space in self._namespaces if name in space), None)

    def _raw_dict_reader(self) -> Callable[[Any], Any] | None:
        for namespace in self._namespaces:
            descriptor: Any = namespace.get("__dict__")
            kind: type = type(descriptor)
            if kind is types.GetSetDescriptorType or kind is types.MemberDescriptorType:
                read: Callable[[Any], Any] = descriptor.__get__
                return read
        return None


def value_bytes(count: int) -> int:
    """The array of attribute values: one spare place, and a byte for the order of each."""
    order = count + 1 + (_POINTER if sys.version_info >= (3, 13) else 2)
    return _POINTER * (count + 1 - order // -_POINTER)


def unshared_bytes(values: Iterable[Any], holders: int) -> int:
    """The size of the numbers and strings among `values` that just `holders` references hold."""
    size = 0
    for value in values:
        kind = type(value)
        # The loop variable and the argument are two more references.
        if sys.getrefcount(value) <= holders + 2 and any(kind is small for small in _SMALL_VALUES):
            size += sys.getsizeof(value)
    return size


def _proxy_target(proxy: Any) -> Any:
    """A proxy forwards every operation to its target, so only the C structure can name it."""
    import ctypes

    # The target is the first member after the object's header, and None once it has died.
    return ctypes.py_object.from_address(id(proxy) + object.__basicsize__).value
