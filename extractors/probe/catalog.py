"""Numbers the classes and field names that captures meet, so that each is described once."""

from __future__ import annotations

import ast
import enum
import sys
import types
from collections.abc import Callable, Iterable
from typing import Any

from .layout import Layout, class_attribute

# name, module, kind, path, line, bases, watched: the fields of `TypeInfo`.
TypeRow = tuple[str, str, str, "str | None", "int | None", tuple[int, ...], bool]

# These have attributes, but are code or constants rather than data.
_NEVER_FOLLOWED = (
    type,
    types.ModuleType,
    types.FunctionType,
    types.MethodType,
    enum.Enum,
)
# A subclass of these is followed only if it is the user's own, as a DOM's text node may be.
_VALUES = (BaseException, int, float, str, bytes)


def outside_standard_library(module: str) -> bool:
    return module.partition(".")[0] not in sys.stdlib_module_names


class Catalog:
    """The tables that a series of captures share. They only grow.

    Args:
        is_watched: Whether a module, given by name, is the user's own code.
        follow_unwatched: Whether to read instances of other classes too. Built-in containers
            are always read.
    """

    def __init__(
        self,
        is_watched: Callable[[str], bool] = outside_standard_library,
        follow_unwatched: bool = True,
    ) -> None:
        self.types: list[TypeRow] = []
        self.fields: list[str] = []
        self.layouts: list[Layout] = []
        # By the class's address, since a metaclass may define `__hash__`. -1: not followed.
        self.followed: dict[int, int] = {}
        self.class_lines: dict[str, dict[str, int]] = {}
        self._is_watched = is_watched
        self._follow_unwatched = follow_unwatched
        self._type_numbers: dict[int, int] = {}
        self._field_numbers: dict[str, int] = {}
        self._field_rows: dict[tuple[str, ...], list[int]] = {}
        self._unfollowed: list[type] = []  # kept alive, so that their addresses are not reused

    def admit(self, cls: type) -> int:
        """The number of a class whose instances are followed, or -1."""
        number = self.followed.get(id(cls))
        if number is None:
            if self._is_followed(Layout(cls)):
                number = self.type_number(cls)
            else:
                number = -1
                self._unfollowed.append(cls)
            self.followed[id(cls)] = number
        return number

    def type_number(self, cls: type) -> int:
        number = self._type_numbers.get(id(cls))
        if number is None:
            layout = Layout(cls)
            bases = tuple(self.type_number(base) for base in layout.mro[1:-1])
            name, module = class_attribute(cls, "__qualname__"), _module_name(cls)
            watched = module not in ("builtins", "") and self._is_watched(module)
            path, line = self._place(module, name) if watched else (None, None)
            number = self._type_numbers[id(cls)] = len(self.types)
            self.types.append((name, module, layout.kind, path, line, bases, watched))
            self.layouts.append(layout)
        return number

    def field_numbers(self, names: tuple[str, ...]) -> list[int]:
        numbers = self._field_rows.get(names)
        if numbers is None:
            for name in names:
                if name not in self._field_numbers:
                    self._field_numbers[name] = len(self.fields)
                    self.fields.append(name)
            numbers = self._field_rows[names] = [self._field_numbers[name] for name in names]
        return numbers

    def _is_followed(self, layout: Layout) -> bool:
        if any(base is never for base in layout.mro for never in _NEVER_FOLLOWED):
            return False
        if layout.container is not None or layout.cls is types.SimpleNamespace:
            return True
        modules = [_module_name(base) for base in layout.mro[:-1]]
        if any(module != "builtins" and self._is_watched(module) for module in modules):
            return True
        is_value = any(base is value for base in layout.mro for value in _VALUES)
        return self._follow_unwatched and layout.has_fields and not is_value

    def _place(self, module: str, name: str) -> tuple[str | None, int | None]:
        loaded = sys.modules.get(module)
        path = vars(loaded).get("__file__") if type(loaded) is types.ModuleType else None
        if type(path) is not str:
            return None, None
        if path not in self.class_lines:
            try:
                with open(path, "rb") as file:
                    self.class_lines[path] = dict(class_lines(ast.parse(file.read()).body))
            except (OSError, SyntaxError, ValueError):
                self.class_lines[path] = {}
        return path, self.class_lines[path].get(name)


def class_lines(body: Iterable[Any], prefix: str = "") -> Iterable[tuple[str, int]]:
    """The qualified name and line of each class statement."""
    for statement in body:
        inner = prefix
        if isinstance(statement, ast.ClassDef):
            yield prefix + statement.name, statement.lineno
            inner = f"{prefix}{statement.name}."
        elif isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef):
            inner = f"{prefix}{statement.name}.<locals>."
        for part in ("body", "orelse", "finalbody", "handlers", "cases"):
            if hasattr(statement, part):
                yield from class_lines(getattr(statement, part), inner)


def _module_name(cls: type) -> str:
    try:
        module = class_attribute(cls, "__module__")
    except AttributeError:
        return ""
    return module if type(module) is str else ""
