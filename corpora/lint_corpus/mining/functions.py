"""Parses only the function round a line, which costs a fiftieth of parsing its file."""

import ast
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

_DEFINITION = re.compile(r"\s*(async )?def ")
_OUTSIDE_THE_BLOCKS = ("#", ")", "]", "}", '"""', "'''")


@dataclass(frozen=True)
class Function:
    tree: ast.FunctionDef | ast.AsyncFunctionDef
    lines: list[str]
    """Those of the whole file, which the tree's line numbers refer to."""

    @property
    def source(self) -> list[str]:
        return self.lines[self.tree.lineno - 1 : self.tree.end_lineno]

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return list(ast.walk(self.tree))

    @cached_property
    def names(self) -> list[ast.Name]:
        return [node for node in self.nodes if isinstance(node, ast.Name)]

    def bindings(self, name: str, apart_from: int = 0) -> set[str]:
        """The lines that give the name a value, in a form that reformatting leaves alone."""
        stores = {
            re.sub(r"\W", "", self.lines[node.lineno - 1])
            for node in self.names
            if node.id == name and isinstance(node.ctx, ast.Store) and node.lineno != apart_from
        }
        return stores | {
            type(node).__name__
            for node in self.nodes
            if (isinstance(node, ast.arg) and node.arg == name)
            or (isinstance(node, ast.ExceptHandler) and node.name == name)
        }

    def mentions(self, name: str) -> int:
        return sum(node.id == name for node in self.names)

    def calls(self, line: int) -> Iterator[ast.Call]:
        for node in self.nodes:
            if isinstance(node, ast.Call) and node.lineno <= line <= (node.end_lineno or 0):
                yield node

    def text(self, node: ast.expr) -> str | None:
        """Its source, if that is on one line."""
        line = self.lines[node.lineno - 1].encode()
        on_one_line = node.lineno == node.end_lineno
        return line[node.col_offset : node.end_col_offset].decode() if on_one_line else None

    def column(self, line: int, offset: int) -> int:
        """From the tree's UTF-8 offset to characters, counted from 1."""
        return len(self.lines[line - 1].encode()[:offset].decode()) + 1


def enclosing(source: bytes, line: int) -> Function | None:
    """The outermost function round the line, if there is one and it is Python 3."""
    lines = b"\n".join(source.splitlines()).decode(errors="replace").split("\n")
    start, depth = None, 1000
    for index in range(line - 1, -1, -1):
        if (indent := _indent(lines[index])) is not None and indent < depth:
            depth = indent
            if _DEFINITION.match(lines[index]):
                start, outer = index, indent
            if depth == 0:
                break
    if start is None:
        return None
    later = ((index, _indent(lines[index])) for index in range(line, len(lines)))
    end = next((i for i, indent in later if indent is not None and indent <= outer), len(lines))
    opening = "\n" * (start - 1) + "if 1:\n" if outer else "\n" * start
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(opening + "\n".join(lines[start:end]))
    except (SyntaxError, ValueError):
        return None
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            return Function(node, lines)
    return None


def _indent(line: str) -> int | None:
    code = line.lstrip()
    return len(line) - len(code) if code and not code.startswith(_OUTSIDE_THE_BLOCKS) else None
