"""The lines that `--at` names. A mistake is refused before the program runs."""

import ast
import os
import re
import warnings
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from extractors.probe.visits import statement_at, statement_lines
from heapgnn.errors import HeapgnnError


class Place(NamedTuple):
    """`names` are the variables and attribute paths that the line mentions."""

    path: str
    line: int
    names: frozenset[str]


def places_of(options: list[str]) -> list[Place]:
    return list(dict.fromkeys(map(_place, options)))


def _place(option: str) -> Place:
    path, _, number = option.rpartition(":")
    if not path or not re.fullmatch(r"[0-9]{1,9}", number):
        raise HeapgnnError(f"--at {option}: expected FILE:LINE, such as walk.py:12")
    try:
        source = decode_source(Path(path).read_bytes())
    except OSError as error:
        raise HeapgnnError(f"--at {option}: {error.strerror}") from error
    except (SyntaxError, UnicodeError) as error:
        raise HeapgnnError(f"--at {option}: not Python source: {error}") from error
    line, lines = int(number), source.removesuffix("\n").split("\n")
    if not 1 <= line <= len(lines):
        raise HeapgnnError(f"--at {option}: the file has lines 1 to {len(lines)}")
    _require_statement(option, source, line)
    paths = [match.split(".") for match in re.findall(r"[\w.]+", lines[line - 1])]
    names = (".".join(parts[:length]) for parts in paths for length in range(1, len(parts) + 1))
    return Place(os.path.realpath(path), line, frozenset(names))


def _require_statement(option: str, source: str, line: int) -> None:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError):
        return  # The program's interpreter may be a later one, and will say if it is not.
    if statement_at(tree, line) is None:
        lines = sorted(statement_lines(tree))
        nearest = [n for n in lines if n < line][-1:] + [n for n in lines if n > line][:1]
        advice = f"; try line {' or '.join(map(str, nearest))}" if nearest else ""
        raise HeapgnnError(f"--at {option}: no statement that runs starts on this line{advice}")
