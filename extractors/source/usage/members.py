"""What is known about the members of an object that a unit uses."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import chain
from pathlib import Path

from extractors.source.flow.definitions import Class, Field, Function, Property
from extractors.source.parsing.syntax import Node
from extractors.source.project import Module
from extractors.source.scopes import Variable
from extractors.source.usage.context import Context, Unit, receiver_name
from extractors.source.usage.schema import Trait

_DYNAMIC = (b"setattr(", b"__getattr", b"__dict__", b"globals()", b"vars(")
_BINDINGS = {"function_definition": Trait.METHOD, "class_definition": Trait.GLOBAL_CLASS}
_DEFINED = (Trait.FIELD, *_BINDINGS.values())
_FAMILIAR = 5


def count_trait(uses: int) -> Trait:
    if uses > 1:
        return Trait.USED_OFTEN_ELSEWHERE
    return Trait.USED_ONCE_ELSEWHERE if uses else Trait.USED_NOWHERE_ELSE


class Holder:
    """The object in `object.member`: its class or module where known, and its like in the file."""

    def __init__(self, node: Node, unit: Unit, context: Context) -> None:
        self._unit, self._context = unit, context
        name = receiver_name(node)
        self._used = context.used.get(name, {}) if name else {}
        self._stored = context.stored.get(name, {}) if name else {}
        self._class = context.receivers.get(node.variable)
        self._module: Module | None = None
        if self._class is None:
            meaning = context.meaning(node)
            if isinstance(meaning, Class):
                self._class = meaning
            elif isinstance(meaning, Path) and meaning.name != "__init__.py":
                self._module = context.program.module(meaning)

    def traits(self, name: str) -> list[int]:
        unit, context = self._unit, self._context
        traits: list[int] = [count_trait(unit.outside(self._used.get(name, ())))]
        if unit.outside(self._stored.get(name, ())):
            traits.append(Trait.STORED_ELSEWHERE)
        elif unit.outside(context.stored_anywhere.get(name, ())):
            traits.append(Trait.STORED_ON_OTHER_OBJECTS)
        elif not unit.outside(context.anywhere.get(name, ())):
            traits.append(Trait.UNKNOWN_TO_FILE)
        if self._class:
            traits += self._in_class(self._class, name)
        elif self._module:
            traits.append(self._in_module(self._module, name))
        elif self._is_familiar():
            traits.append(Trait.FAMILIAR_OBJECT)
        return traits

    def names(self) -> list[str]:
        """The members that it is known to have, whatever the unit itself says."""
        return list(filter(self._has, dict.fromkeys(chain(*self._tables()))))

    def has_spelling(self, plain: str) -> bool:
        indexes = map(self._context.by_spelling, self._tables())
        return any(self._has(name) for index in indexes for name in index.get(plain, ()))

    def _tables(self) -> list[Collection[str]]:
        tables: list[Collection[str]] = [self._used, self._stored]
        if self._class:
            tables += [cls.members for cls in self._class.ancestry]
        elif self._module:
            tables.append(self._module.scopes.module.variables)
        return [table for table in tables if table]

    def _has(self, name: str) -> bool:
        cls = self._class
        if cls and self._declared(cls.member(name)):
            return True
        if self._module and self._in_module(self._module, name) in _DEFINED:
            return True
        for offsets in (self._used.get(name, ()), self._stored.get(name, ())):
            if self._unit.outside(offsets) and (not cls or _within(cls, offsets, self._context)):
                return True
        return False

    def _is_familiar(self) -> bool:
        uses = 0
        for offsets in self._used.values():
            if (uses := uses + self._unit.outside(offsets)) >= _FAMILIAR:
                return True
        return False

    def _declared(self, member: object) -> bool:
        if isinstance(member, Field) and member.owner.module is self._context.module:
            return not self._unit.start <= member.node.start < self._unit.end
        return member is not None

    def _in_class(self, cls: Class, name: str) -> list[Trait]:
        member = cls.member(name)
        if self._declared(member):
            if isinstance(member, Function):
                return [Trait.METHOD]
            return [Trait.PROPERTY if isinstance(member, Property) else Trait.FIELD]
        if any(c.scope and name in c.scope.variables for c in cls.ancestry) and not member:
            return [Trait.FIELD]
        if any(name in subclass.members for subclass in cls.descendants()):
            return [Trait.OF_SUBCLASS]
        is_open = name.endswith("__") or any(map(_is_open, cls.ancestry))
        traits = [Trait.PERHAPS_INHERITED if is_open else Trait.MISSING]
        if not is_open and any(n != name and self._has(n) for n in self._context.undeclared(cls)):
            traits.append(Trait.OF_MIXIN)
        return traits

    def _in_module(self, module: Module, name: str) -> Trait:
        variable: Variable | None = module.scopes.module.variables.get(name)
        if variable and variable.bindings:
            return _BINDINGS.get(variable.bindings[0].kind, Trait.FIELD)
        is_open = module.scopes.star_imports or name.endswith("__") or _is_dynamic(module.text.data)
        return Trait.PERHAPS_INHERITED if is_open else Trait.MISSING


def _within(cls: Class, offsets: Sequence[int], context: Context) -> bool:
    first, end = bisect_left(offsets, cls.node.start), bisect_left(offsets, cls.node.end)
    return cls.module is not context.module or first < end


def _is_open(cls: Class) -> bool:
    """Whether it may have members that its source does not declare."""
    if cls.foreign_bases or any(base.kind == "keyword_argument" for base in cls.node.children):
        return True
    return _is_dynamic(cls.module.text.data, cls.node.start, cls.node.end)


@lru_cache(256)
def _is_dynamic(source: bytes, start: int = 0, end: int | None = None) -> bool:
    return any(source.find(sign, start, end) >= 0 for sign in _DYNAMIC)
