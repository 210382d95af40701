"""Tells the names that the program spells out from those that it made of its data."""

from __future__ import annotations

import ast
import re
import tokenize
from collections.abc import Iterable
from types import CodeType

WITHHELD = "*"
_MANGLED = re.compile(r"_\w+?(__\w+)")


def names_in_code(codes: Iterable[CodeType]) -> set[str]:
    names: set[str] = set()
    for code in codes:
        names.update(code.co_names)
        names.add(code.co_name)
    return names


def withheld(names: set[str], declared: set[str], source_paths: Iterable[str]) -> set[str]:
    """Those of the names that none of the source files has as a name.

    Args:
        declared: Names in modules and classes. For these a word will do, which saves parsing.
    """
    doubtful = {name for name in names if not name.startswith("<closure ")}
    spellings = {name: _unmangled(name) for name in doubtful}
    sought = {*spellings, *spellings.values()}
    for path in source_paths:
        try:
            with tokenize.open(path) as file:
                source = file.read()
            words = sought.intersection(re.findall(r"\w+", source))
            mentioned = {name for name in doubtful if name in words or spellings[name] in words}
            doubtful -= mentioned & declared
            if mentioned - declared:
                spelled = _names_in(source)
                doubtful -= {name for name in mentioned if {name, spellings[name]} & spelled}
        except (OSError, SyntaxError, ValueError, RecursionError):
            continue
    return doubtful


def _unmangled(name: str) -> str:
    match = _MANGLED.fullmatch(name)
    return match[1] if match else name


def _names_in(source: str) -> set[str]:
    """A module's own code is freed once it has run, and a keyword is no name to the compiler."""
    nodes = ast.walk(ast.parse(source))
    parts = (getattr(node, part, None) for node in nodes for part in ("attr", "arg", "id"))
    return {part for part in parts if part}
