"""A module cut into units, and what the rest of the file and the project say about each."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from extractors.source.flow.definitions import Class, Function
from extractors.source.flow.program import Program
from extractors.source.parsing.syntax import Node
from extractors.source.project import Module, Project
from extractors.source.scopes import Scope, Variable
from extractors.source.usage.spelling import spelling

_DEFINITIONS = ("function_definition", "class_definition")
_START = attrgetter("start")
_NO_CODE = ("import_statement", "string", "pass_statement")
_RUN_BYTES = 40_000

Places = dict[str, list[int]]
"""For each name, the offsets at which it stands, in order."""


@dataclass(eq=False)
class Unit:
    """A function with all that is nested in it, or a run of statements between definitions."""

    name: str | None
    statements: list[Node]
    scope: Scope
    function: Function | None = None

    def __post_init__(self) -> None:
        self.start, self.end = self.statements[0].start, self.statements[-1].end

    def outside(self, offsets: Sequence[int]) -> int:
        """Its own mentions never count as context, so that an edited unit is judged afresh."""
        return len(offsets) - bisect_left(offsets, self.end) + bisect_left(offsets, self.start)


def receiver_name(node: Node) -> str:
    """What to call the object in `object.member`, so that like objects can be told."""
    if node.kind in ("call", "subscript") and node.children[0].text:
        return f"{node.children[0].text} {node.kind}"
    return node.text if node.kind in ("identifier", "attribute") else ""


def _runs(statements: list[Node]) -> Iterator[list[Node]]:
    """A long script is read in pieces, since a network's memory grows with its graph."""
    pieces = groupby(statements, lambda node: (node.start - statements[0].start) // _RUN_BYTES)
    return (list(run) for _, run in pieces)


class Context:
    """
    Attributes:
        reads: Where each variable of the module's or a class's scope is read.
        used, stored: For each receiver's name, where its members are read, and written.
        anywhere, stored_anywhere: The same, on any object.
        receivers: The class of each `self` and `cls`.
    """

    def __init__(self, project: Project, module: Module) -> None:
        self.module = module
        self.program = Program(project, module)
        self.classes = [cls for cls in self.program.classes if cls.module is module]
        self.reads: dict[Variable | None, list[int]] = defaultdict(list)
        named = sorted((node for node, _ in module.scopes.mentions), key=_START)
        self._names = list(map(_START, named))
        for node in named:
            if node.variable and node.variable.scope.kind != "function" and not node.is_target:
                self.reads[node.variable].append(node.start)
        self.used: dict[str, Places] = defaultdict(lambda: defaultdict(list))
        self.stored: dict[str, Places] = defaultdict(lambda: defaultdict(list))
        self.anywhere: Places = defaultdict(list)
        self.stored_anywhere: Places = defaultdict(list)
        for node in module.scopes.attributes:
            table = self.stored if node.is_target else self.used
            table[receiver_name(node.children[0])][node.text].append(node.start)
            self.anywhere[node.text].append(node.start)
            if node.is_target:
                self.stored_anywhere[node.text].append(node.start)
        self.receivers = {
            function.receiver.variable: function.owner
            for function in self.program.functions.values()
            if function.receiver and function.owner
        }
        self._attributes = [(node.start, node.text) for node in module.scopes.attributes]
        self._undeclared: dict[Class, set[str]] = {}
        self._indexes: dict[int, dict[str, list[str]]] = {}
        self._meanings: dict[tuple[Variable | None, str], Class | Function | Path | None] = {}

    def units(self) -> Iterator[Unit]:
        return self._units_in(self.module.root.children, self.module.scopes.module)

    def _units_in(self, statements: list[Node], scope: Scope) -> Iterator[Unit]:
        for defines, group in groupby(statements, lambda node: node.kind in _DEFINITIONS):
            if not defines:
                code = [node for node in group if node.kind not in _NO_CODE]
                for run in _runs(code):
                    yield Unit(scope.prefix[:-1] or None, run, scope)
                continue
            for node in group:
                if node.kind == "class_definition":
                    inner = self.module.scopes.of[node]
                    yield from self._units_in(node.children[-1].children, inner)
                else:
                    function = self.program.functions[node]
                    yield Unit(scope.prefix + node.text, [node], scope, function)

    @cached_property
    def has_hidden_names(self) -> bool:
        """Whether the module may have globals that its source does not bind."""
        signs = (b"globals()", b"exec(", b"_convert_(", b"global_enum", b"F821", b"undefined-var")
        data = self.module.text.data
        return bool(self.module.scopes.star_imports) or any(sign in data for sign in signs)

    def by_spelling(self, names: Collection[str]) -> dict[str, list[str]]:
        """An index of a table of names that lasts as long as this context."""
        if id(names) not in self._indexes:
            index = self._indexes[id(names)] = {}
            for name in names:
                index.setdefault(spelling(name).plain, []).append(name)
        return self._indexes[id(names)]

    def undeclared(self, cls: Class) -> set[str]:
        """The attributes that a class lacks and its code uses; if imported, that this file uses."""
        if cls not in self._undeclared:
            used = self._attributes
            if cls.module is self.module:
                first, end = (bisect_left(used, (at,)) for at in (cls.node.start, cls.node.end))
                used = used[first:end]
            self._undeclared[cls] = {name for _, name in used if not cls.member(name)}
        return self._undeclared[cls]

    def has_names(self, node: Node) -> bool:
        return bisect_left(self._names, node.start) < bisect_left(self._names, node.end)

    def meaning(self, node: Node) -> Class | Function | Path | None:
        """The project's class, function or module that a dotted name stands for."""
        root = node
        while root.kind == "attribute":
            root = root.children[0]
        variable = root.variable
        if variable is None or root.kind != "identifier" or len(variable.bindings) != 1:
            return None
        if variable.bindings[0].kind not in (*_DEFINITIONS, "alias"):
            return None
        key = variable, node.dotted()
        if key not in self._meanings:
            found = self.program.resolve(node, self.module, variable.scope)
            self._meanings[key] = None if isinstance(found, str) else found
        return self._meanings[key]

    def parameters(self, callee: Node, unit: Unit) -> list[str]:
        """The names of the parameters that positional arguments go to, as far as is known."""
        function, skipped = self._callee(callee, unit)
        if isinstance(function, Class):
            constructor = function.method("__init__") or function.method("__new__")
            if constructor is None:
                return [field.name for field in function.positional]
            function, skipped = constructor, 1
        names = []
        for parameter in function.parameters[skipped:] if function else ():
            if parameter.kind != "parameter":
                break
            names.append(parameter.text)
        return names

    def _callee(self, callee: Node, unit: Unit) -> tuple[Class | Function | None, int]:
        if callee.kind == "attribute":
            holder, method = callee.children[0], None
            owner = unit.function and unit.function.owner
            if cls := self.receivers.get(holder.variable):
                method = cls.method(callee.text)
            elif owner and receiver_name(holder) == "super call":
                member = owner.member(callee.text, skipped=1)
                method = member if isinstance(member, Function) else None
            elif isinstance(named := self.meaning(holder), Class):
                method = named.method(callee.text)
                return method, int(bool(method and method.takes_class))
            elif named is None:
                method = self._distinct_methods.get(callee.text)
            if method:
                return method, int(method.receiver is not None)
        found = self.meaning(callee)
        return (None if isinstance(found, Path) else found), 0

    @cached_property
    def _distinct_methods(self) -> dict[str, Function]:
        """Methods whose names are unusual enough to tell the callee on any object."""
        return {
            name: member
            for cls in self.classes
            for name, member in cls.members.items()
            if isinstance(member, Function) and "_" in name.strip("_")
        }
