"""Tells attribute names that the program spells out from those that it made of its data."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable
from types import CodeType

WITHHELD = "*"
_MANGLED = re.compile(r"_\w+?(__\w+)")


def names_in_code(codes: Iterable[CodeType]) -> set[str]:
    names: set[str] = set()
    for code in codes:
        names.update(code.co_names)
    return names


def publishable(fields: list[str], known: set[str], source_paths: Iterable[str]) -> list[str]:
    """`fields`, with `WITHHELD` for each that is neither known nor a name in the source files."""
    doubtful = {name for name in fields if name not in known and not name.startswith("<closure ")}
    for path in source_paths:
        spelled = _names_in_file(path, {*doubtful, *map(_unmangled, doubtful)})
        doubtful = {name for name in doubtful if not {name, _unmangled(name)} & spelled}
    return [WITHHELD if name in doubtful else name for name in fields]


def _unmangled(name: str) -> str:
    match = _MANGLED.fullmatch(name)
    return match[1] if match else name


def _names_in_file(path: str, sought: set[str]) -> set[str]:
    """A module's own code is freed once it has run, and a keyword is no name to the compiler."""
    try:
        with open(path, "rb") as file:
            source = file.read()
        if source.isascii() and sought.isdisjoint(re.findall(r"\w+", source.decode())):
            return set()
        tree = ast.parse(source)
    except (OSError, SyntaxError, ValueError, RecursionError):
        return set()
    parts = (getattr(node, part, None) for node in ast.walk(tree) for part in ("attr", "arg", "id"))
    return {part for part in parts if part}
