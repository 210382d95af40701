"""Small tools for reading and rewriting syntax trees."""

import ast
from collections.abc import Callable, Iterator
from typing import TypeVar

Kind = TypeVar("Kind", bound=ast.AST)
Rule = Callable[[ast.AST], ast.AST | list[ast.stmt] | None]

text = ast.unparse


def expression(source: str) -> ast.expr:
    return ast.parse(source, mode="eval").body


def statements(source: str) -> list[ast.stmt]:
    return ast.parse(source).body


def find(tree: ast.AST, kind: type[Kind]) -> list[Kind]:
    return [node for node in ast.walk(tree) if isinstance(node, kind)]


def names_in(tree: ast.AST) -> set[str]:
    return {name.id for name in find(tree, ast.Name)}


def blocks(tree: ast.AST) -> Iterator[list[ast.stmt]]:
    """Every run of statements. A run may be edited in place while iterating."""
    for part in ("body", "orelse"):
        block = getattr(tree, part, None)
        if isinstance(block, list) and block:
            yield block
            for statement in block:
                yield from blocks(statement)


def rewrite(tree: ast.AST, rule: Rule) -> None:
    """Apply a rule to all below `tree`, innermost first. It returns None to keep a node."""
    for part, child in ast.iter_fields(tree):
        if isinstance(child, ast.AST):
            setattr(tree, part, _rewritten(child, rule))
        elif isinstance(child, list):
            items = [_rewritten(i, rule) if isinstance(i, ast.AST) else i for i in child]
            child[:] = [x for item in items for x in (item if isinstance(item, list) else [item])]


def _rewritten(node: ast.AST, rule: Rule) -> ast.AST | list[ast.stmt]:
    rewrite(node, rule)
    replacement = rule(node)
    return node if replacement is None else replacement


def substitute(tree: ast.AST, name: str, source: str) -> None:
    """Put an expression wherever a name stands."""
    rewrite(tree, lambda n: expression(source) if getattr(n, "id", None) == name else None)
