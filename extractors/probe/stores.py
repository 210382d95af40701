"""Finds the stores of one function, and makes each report its object while recording is on."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from . import messages
from .messages import Site
from .syntax import Builder, statements_in

RECORDER = "recorder"

_MUTATORS = frozenset(
    {"append", "appendleft", "extend", "extendleft", "insert", "add", "update", "setdefault"}
    | {"remove", "discard", "pop", "popleft", "popitem", "clear", "reverse", "sort", "rotate"}
)


class Stores:
    """The statements of one scope that store to an object.

    Args:
        class_name: The innermost enclosing class, which mangles private names.
        sites: The run's sites, to which this function's are added.
    """

    def __init__(
        self, body: list[ast.stmt], function: int, class_name: str, sites: list[Site]
    ) -> None:
        self.statements: set[ast.stmt] = set()
        self._function = function
        self._mangler = class_name.lstrip("_")
        self._sites = sites
        self._aliases: set[str] = set()
        self._pending: list[tuple[ast.Attribute | ast.Subscript, int]] = []
        for statement in statements_in(body):
            count = len(sites)
            self._read(statement)
            if len(sites) > count:
                self.statements.add(statement)

    def hook(self) -> None:
        """`a.b.c = x` becomes `(note(site, a.b) if on else a.b).c = x`, in the same order."""
        for access, site in self._pending:
            base = access.value
            here = Builder(base)
            noted = here.call(RECORDER, "note", here.constant(site), base)
            access.value = ast.IfExp(here.member(RECORDER, "on"), noted, base, **here.at)

    def _read(self, statement: ast.stmt) -> None:
        value = getattr(statement, "value", None)
        if isinstance(statement, ast.Expr) and isinstance(value, ast.IfExp):
            value = value.body
        if isinstance(value, ast.Call) and isinstance(value.func, ast.Attribute):
            if value.func.attr in _MUTATORS:
                self._container(value.func, value)
        elif isinstance(value, ast.Call) and _is_setattr(value):
            self._dynamic(value)
        if isinstance(statement, ast.Assign | ast.Delete):
            targets = statement.targets
        elif isinstance(statement, ast.AugAssign | ast.AnnAssign) and value is not None:
            targets = [statement.target]
        else:
            return
        for target in _flattened(targets):
            if isinstance(target, ast.Attribute):
                self._add(target, target, target.attr, _kind(statement, target))
            elif isinstance(target, ast.Subscript):
                self._container(target, target)
            elif isinstance(target, ast.Name) and isinstance(value, ast.Attribute):
                self._aliases.add(target.id)

    def _container(self, access: ast.Attribute | ast.Subscript, place: ast.expr) -> None:
        holder = access.value
        part = _part(access.slice) if isinstance(access, ast.Subscript) else None
        if part or (isinstance(holder, ast.Name) and holder.id in self._aliases):
            self._add(access, place, part or "", messages.CELL)
        while isinstance(holder, ast.Subscript):
            holder = holder.value
        if isinstance(holder, ast.Attribute):
            self._add(holder, place, holder.attr, messages.MUTATE)

    def _dynamic(self, call: ast.Call) -> None:
        """`setattr(x, name, value)`, which may store any field."""
        carrier = _Argument(call)
        self._add(carrier, call, "", messages.ASSIGN)  # type: ignore[arg-type]

    def _add(
        self, access: ast.Attribute | ast.Subscript, place: ast.expr, field: str, kind: str
    ) -> None:
        if self._mangler and field.startswith("__") and not field.endswith("__"):
            field = f"_{self._mangler}{field}"
        through = getattr(access.value, "attr", None) or getattr(access.value, "id", "")
        end = place.end_col_offset if place.end_lineno == place.lineno else None
        self._pending.append((access, len(self._sites)))
        self._sites.append(
            Site(self._function, field, kind, through, place.lineno, place.col_offset, end)
        )


class _Argument:
    """A call's first argument, under the name that an attribute's object has."""

    def __init__(self, call: ast.Call) -> None:
        self._arguments = call.args

    @property
    def value(self) -> ast.expr:
        return self._arguments[0]

    @value.setter
    def value(self, argument: ast.expr) -> None:
        self._arguments[0] = argument


def _is_setattr(call: ast.Call) -> bool:
    return (
        getattr(call.func, "id", None) == "setattr"
        and len(call.args) == 3
        and not isinstance(call.args[0], ast.Starred)
    )


def _part(index: ast.expr) -> str | None:
    """The index, where it names a part of a record, as in `link[0]` and `link[NEXT]`."""
    if isinstance(index, ast.Constant):
        return str(index.value) if type(index.value) is int else None
    name = getattr(index, "id", "")
    return name if len(name) > 1 and name.isupper() else None


def _flattened(targets: list[ast.expr]) -> Iterator[ast.expr]:
    for target in targets:
        if isinstance(target, ast.Tuple | ast.List):
            yield from _flattened(target.elts)
        else:
            yield target


def _kind(statement: ast.stmt, target: ast.Attribute) -> str:
    value = getattr(statement, "value", None)
    if isinstance(statement, ast.AugAssign):
        operator, amount = statement.op, value
    elif isinstance(value, ast.BinOp) and getattr(value.left, "attr", None) == target.attr:
        operator, amount = value.op, value.right
    else:
        return messages.CONSTANT if isinstance(value, ast.Constant) else messages.ASSIGN
    is_one = isinstance(amount, ast.Constant) and amount.value == 1
    return messages.STEP if is_one and isinstance(operator, ast.Add | ast.Sub) else messages.ADJUST
