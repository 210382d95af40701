"""The ways to break one link store in a module. Every edit keeps the line numbers."""

import ast
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Literal

Operator = Literal["drop", "swap", "misdirect"]
_Function = ast.FunctionDef | ast.AsyncFunctionDef

_CONTAINER_CHANGES = {"append", "insert", "remove", "pop", "extend", "clear", "add"}
_OPPOSITES = [
    ("next", "prev"),
    ("next", "previous"),
    ("nxt", "prv"),
    ("succ", "prec"),
    ("NEXT", "PREV"),
    ("left", "right"),
    ("head", "tail"),
    ("first", "last"),
    ("front", "rear"),
    ("start", "end"),
]


@dataclass(frozen=True)
class Edit:
    """Replace the bytes from `start` to `end` by `text`."""

    operator: Operator
    function: str
    line: int
    start: int
    end: int
    text: str

    def apply(self, source: bytes) -> bytes:
        lost_lines = source.count(b"\n", self.start, self.end) - self.text.count("\n")
        return source[: self.start] + (self.text + "\n" * lost_lines).encode() + source[self.end :]


def edits(source: bytes, links: Collection[str]) -> Iterator[Edit]:
    """Every edit to a store into one of `links`, which are named without leading underscores."""
    module = ast.parse(source)
    offsets = [0, 0]
    for line in source.splitlines(keepends=True):
        offsets.append(offsets[-1] + len(line))
    words = {n.attr for n in ast.walk(module) if isinstance(n, ast.Attribute)}
    words |= {n.id for n in ast.walk(module) if isinstance(n, ast.Name)}

    def edit(operator: Operator, name: str, first: ast.stmt, last: ast.stmt, text: str) -> Edit:
        assert last.end_lineno is not None and last.end_col_offset is not None
        start = offsets[first.lineno] + first.col_offset
        end = offsets[last.end_lineno] + last.end_col_offset
        return Edit(operator, name, first.lineno, start, end, text)

    for name, function in functions(module):
        statements = list(_statements(function.body))
        stores = [pair for statement, _ in statements for pair in _assignments(statement)]
        nodes = _node_expressions(stores, links)
        for statement, following in statements:
            if _changes_container(statement, links):
                yield edit("drop", name, statement, statement, "pass")
            for operator, text in _rewrites(statement, links, nodes, words):
                yield edit(operator, name, statement, statement, text)
            if following and _stores_link(statement, links) and _assignments(following):
                gap = "\n" + source[offsets[statement.lineno] :][: statement.col_offset].decode()
                if following.lineno > statement.lineno:
                    text = ast.unparse(following) + gap + ast.unparse(statement)
                    yield edit("swap", name, statement, following, text)


def functions(scope: ast.AST, prefix: str = "") -> Iterator[tuple[str, _Function]]:
    for child in ast.iter_child_nodes(scope):
        if isinstance(child, _Function):
            yield prefix + child.name, child
            yield from functions(child, f"{prefix}{child.name}.<locals>.")
        elif isinstance(child, ast.ClassDef):
            yield from functions(child, f"{prefix}{child.name}.")
        else:
            yield from functions(child, prefix)


def _statements(block: list[ast.stmt]) -> Iterator[tuple[ast.stmt, ast.stmt | None]]:
    """Each statement of one function, with the next one of its block."""
    for statement, following in zip(block, [*block[1:], None], strict=False):
        if not isinstance(statement, _Function | ast.ClassDef):
            yield statement, following
            clauses = [*getattr(statement, "handlers", ()), *getattr(statement, "cases", ())]
            for part in (statement, *clauses):
                for inner in ("body", "orelse", "finalbody"):
                    yield from _statements(getattr(part, inner, []))


def _assignments(statement: ast.stmt) -> list[tuple[ast.expr, ast.expr]]:
    """The target and value of each store, where they can be paired."""
    match statement:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
            return list(zip(targets, values, strict=True))
        case ast.Assign(targets, value):
            return [(target, value) for target in targets]
        case ast.AnnAssign(target, _, ast.expr() as value):
            return [(target, value)]
    return []


def _is_link(expression: ast.expr, links: Collection[str]) -> bool:
    match expression:
        case ast.Attribute(_, name):
            return name.rpartition("__")[2].lstrip("_") in links
        case ast.Subscript(ast.Name()):  # A plain cell, or a node that indexes its children.
            return True
        case ast.Subscript(container):
            return _is_link(container, links)
    return False


def _stores_link(statement: ast.stmt, links: Collection[str]) -> bool:
    return any(_is_link(target, links) for target, _ in _assignments(statement))


def _changes_container(statement: ast.stmt, links: Collection[str]) -> bool:
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(container, method))):
            return method in _CONTAINER_CHANGES and _is_link(container, links)
        case ast.Delete([ast.Subscript(container)]):
            return _is_link(container, links)
    return False


def _node_expressions(pairs: list[tuple[ast.expr, ast.expr]], links: Collection[str]) -> list[str]:
    """What a function uses as nodes, and so what a slip of its author's might store."""
    found = {"None"}
    for target, value in pairs:
        if isinstance(target, ast.Attribute | ast.Subscript) and _is_link(target, links):
            found |= {
                ast.unparse(part)
                for part in (target.value, value)
                if isinstance(part, ast.Name | ast.Attribute | ast.Subscript)
            }
    # `self` is as often the holder as a node.
    return sorted(found - {"self"})


def _rewrites(
    statement: ast.stmt, links: Collection[str], nodes: list[str], words: set[str]
) -> Iterator[tuple[Operator, str]]:
    pairs = _assignments(statement)
    texts = [(ast.unparse(target), ast.unparse(value)) for target, value in pairs]
    chained = len(pairs) > 1 and pairs[0][1] is pairs[1][1]
    for index, (target, _) in enumerate(pairs):
        if not _is_link(target, links):
            continue
        (place, value), before, after = texts[index], texts[:index], texts[index + 1 :]
        yield "drop", _written(before + after, chained)
        for opposite in _opposites(place, words):
            yield "swap", _written([*before, (opposite, value), *after], chained)
        for wrong in nodes:
            if wrong in (place, value):
                continue
            if chained:
                yield "misdirect", f"{_written(before + after, chained)}; {place} = {wrong}"
            else:
                yield "misdirect", _written([*before, (place, wrong), *after], chained)


def _opposites(place: str, words: set[str]) -> Iterator[str]:
    """The place with its last field exchanged for its counterpart, as `prev` for `next`."""
    cut = max(place.rfind("."), place.rfind("[")) + 1
    for pair in _OPPOSITES:
        for one, other in (pair, pair[::-1]):
            field = place[cut:].replace(one, other)
            if field != place[cut:] and field.rstrip("]") in words:
                yield place[:cut] + field


def _written(stores: list[tuple[str, str]], chained: bool) -> str:
    if not stores:
        return "pass"
    places, values = zip(*stores, strict=True)
    if chained:
        return " = ".join([*places, values[0]])
    return f"{', '.join(places)} = {', '.join(values)}"
