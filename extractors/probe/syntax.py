"""Builds the statements that instrumentation adds, each at the place of an existing one.

A new line number would show in tracebacks, debuggers and coverage reports, so there are none.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def placeholder(key: int | str) -> str:
    """A constant that stands for a live object until the code is compiled.

    Constants, unlike globals or builtins, are invisible to the program and outlive its modules.
    """
    return f"\0heapgnn {key}"


class Builder:
    """Makes nodes at the start of a given one."""

    def __init__(self, node: ast.stmt | ast.expr | ast.pattern) -> None:
        line, column = node.lineno, node.col_offset
        self.at: dict[str, Any] = {
            "lineno": line,
            "end_lineno": line,
            "col_offset": column,
            "end_col_offset": column,
        }

    def constant(self, value: Any) -> ast.expr:
        return ast.Constant(value, **self.at)

    def variable(self, name: str) -> ast.expr:
        return ast.Name(name, ast.Load(), **self.at)

    def assign(self, name: str, value: ast.expr) -> ast.stmt:
        return ast.Assign([ast.Name(name, ast.Store(), **self.at)], value, **self.at)

    def member(self, key: int | str, name: str) -> ast.expr:
        return ast.Attribute(self.constant(placeholder(key)), name, ast.Load(), **self.at)

    def call(self, key: int | str, name: str, *arguments: ast.expr) -> ast.expr:
        return ast.Call(self.member(key, name), list(arguments), [], **self.at)

    def when(self, test: ast.expr, call: ast.expr) -> ast.If:
        return ast.If(test, [ast.Expr(call, **self.at)], [], **self.at)


def blocks_of(statement: ast.AST) -> Iterator[list[ast.stmt]]:
    """The statement lists directly inside a compound statement."""
    if hasattr(statement, "body"):
        yield statement.body
    for part in (*getattr(statement, "handlers", ()), *getattr(statement, "cases", ())):
        yield part.body
    for name in ("orelse", "finalbody"):
        if block := getattr(statement, name, None):
            yield block


def statements_in(block: list[ast.stmt]) -> Iterator[ast.stmt]:
    """The statements of one scope, at any depth. Inner scopes are given but not entered."""
    for statement in block:
        yield statement
        if not isinstance(statement, SCOPES):
            for inner in blocks_of(statement):
                yield from statements_in(inner)


def nodes_in(*roots: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, which imports on each call, but stops at inner functions and classes."""
    pending: list[Any] = list(roots)
    while pending:
        node = pending.pop()
        kind = type(node)
        if kind is list:
            pending += node
        elif isinstance(node, ast.AST) and kind not in SCOPES:
            yield node
            if kind is not ast.Name and kind is not ast.Constant:
                pending += [getattr(node, name, None) for name in node._fields]


def first_executed(block: list[ast.stmt]) -> int:
    """The index after any docstring and declarations, which have no line event of their own."""
    for index, statement in enumerate(block):
        is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        if not (is_text or isinstance(statement, ast.Global | ast.Nonlocal)):
            return index
    return len(block)
