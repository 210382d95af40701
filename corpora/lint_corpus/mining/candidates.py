"""Keeps the changes between two releases that could be the fix of a one-token bug."""

import ast
import builtins
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from corpora.lint_corpus.mining.changes import Change, changes
from corpora.lint_corpus.mining.functions import Function, enclosing
from corpora.lint_corpus.mining.history import Release

MOST_REPEATS = 3
"""A change made more often than this in one step is a rename or a migration."""
_LOG_LEVELS = {"debug", "info", "warn", "warning", "error", "exception", "critical", "fatal"}


@dataclass(frozen=True)
class Site:
    code: str
    line: int
    column: int
    wrong: str
    right: str


@dataclass(frozen=True)
class Candidate:
    path: str
    site: Site
    old: Function
    new: Function
    note: str = ""
    """What the rest of the package says: a callee's parameters, or that nothing defines a name."""


def candidates(old: Release, new: Release) -> Iterator[Candidate]:
    found = [
        (path, change)
        for path, source in old.files.items()
        if new.files.get(path, source) != source
        for change in changes(source, new.files[path])
    ]
    repeats = Counter(change.names for _, change in found)
    proposed = set()
    for path, change in found:
        if change.names and (
            repeats[change.names] > MOST_REPEATS or not _in_code(old.files[path], change)
        ):
            continue
        before = enclosing(old.files[path], change.old_line)
        after = before and enclosing(new.files[path], change.new_line)
        if not before or not after or before.tree.name != after.tree.name:
            continue
        candidate = _judge(path, change, before, after, old, new)
        if candidate:
            key = path, before.tree.lineno, candidate.site.wrong, candidate.site.right
            if key not in proposed:
                proposed.add(key)
                yield candidate


def _judge(
    path: str, change: Change, before: Function, after: Function, old: Release, new: Release
) -> Candidate | None:
    if swap := _swap(before, after, change):
        site, callee = swap
        parameters = _signature(old, callee)
        if _reordered(parameters, _signature(new, callee)):
            return None
        return Candidate(path, site, before, after, ", ".join(parameters))
    if change.names:
        site = Site("HG101", change.old_line, _changed_column(before, after, change), *change.names)
        if before.lines[site.line - 1][: site.column - 1].endswith("."):
            if _is_attribute(site, before, path, old, new):
                note = "" if _defines(old.text, site.wrong) else "undefined"
                return Candidate(path, replace(site, code="HG102"), before, after, note)
        elif _is_variable(site, before, after, change.new_line, old.files[path]):
            return Candidate(path, site, before, after)
    return None


def _in_code(source: bytes, change: Change) -> bool:
    """A test on the text alone, which spares most changes from being parsed."""
    assert change.names
    wrong, right = change.names
    line = source.splitlines()[change.old_line - 1].decode(errors="replace")
    code = re.sub(r"""(?<![fF])("[^"]*"|'[^']*')|#.*""", "", line)
    return (
        wrong.isidentifier()
        and right.isidentifier()
        and wrong in code
        and line[0].isspace()
        and (f".{wrong}" in code or right.encode() in source)
    )


def _changed_column(old: Function, new: Function, change: Change) -> int:
    was = re.finditer(r"\w+", old.lines[change.old_line - 1], re.ASCII)
    now = re.findall(r"\w+", new.lines[change.new_line - 1], re.ASCII)
    return next(a.start() + 1 for a, b in zip(was, now, strict=True) if a[0] != b)


def _is_variable(site: Site, old: Function, new: Function, new_line: int, source: bytes) -> bool:
    wrong, right = site.wrong, site.right
    if (
        not any(
            node.lineno == site.line and old.column(site.line, node.col_offset) == site.column
            for node in old.names
        )
        and f"{{{wrong}" not in old.lines[site.line - 1]
    ):
        return False
    # A variable that is given other values than before was reworked, not merely misnamed.
    if any(old.bindings(n, site.line) != new.bindings(n, new_line) for n in (wrong, right)):
        return False

    def in_file(name: str) -> int:
        return len(re.findall(rb"%s\b(?<![\w.]%s)" % (name.encode(), name.encode()), source))

    undefined = in_file(wrong) == old.mentions(wrong) and not hasattr(builtins, wrong)
    if old.mentions(right) or old.bindings(right):
        return bool(undefined or old.bindings(wrong) or old.bindings(right))
    is_global = in_file(right) and new.mentions(right) and not new.bindings(right)
    return bool(is_global and (undefined or old.bindings(wrong)))


def _is_attribute(site: Site, function: Function, path: str, old: Release, new: Release) -> bool:
    wrong, right = site.wrong, site.right
    if {wrong.lower(), right.lower()} <= _LOG_LEVELS:
        return False
    if not any(isinstance(node, ast.Attribute) and node.attr == wrong for node in function.nodes):
        return False
    if not _occurs(wrong, new.text):
        # Either it was renamed, or it never existed.
        return not _defines(old.text, wrong) and _occurs(right, old.text)
    if _occurs(right, old.files[path]):
        return _defines(old.files[path], wrong) <= _defines(new.files[path], wrong)
    return _defines(old.text, right) and _defines(old.text, wrong) <= _defines(new.text, wrong)


def _word(name: str) -> bytes:
    # Looking behind after the name lets the search skip ahead to it, which is far quicker.
    return rb"%s\b(?<!\w%s)" % (name.encode(), name.encode())


def _occurs(name: str, text: bytes) -> bool:
    return bool(re.search(_word(name), text))


def _defines(text: bytes, name: str) -> bool:
    after_keyword = rb"(?<=def %s)|(?<=class %s)" % (name.encode(), name.encode())
    return bool(re.search(rb"%s(?: = |: |%s)" % (_word(name), after_keyword), text))


def _swap(old: Function, new: Function, change: Change) -> tuple[Site, str] | None:
    """The exchanged arguments, and the name of what they are passed to."""
    for was, now in product(old.calls(change.old_line), new.calls(change.new_line)):
        before, after = _arguments(was), _arguments(now)
        if before.keys() != after.keys():
            continue
        moved = [slot for slot in before if not _same(before[slot], after[slot])]
        if len(moved) != 2 or not _same(was.func, now.func):
            continue
        first, second = (before[slot] for slot in moved)
        if _same(first, after[moved[1]]) and _same(second, after[moved[0]]):
            wrong, right = old.text(first), old.text(second)
            if wrong and right:
                column = old.column(first.lineno, first.col_offset)
                callee = ast.unparse(was.func).rpartition(".")[2]
                return Site("HG103", first.lineno, column, wrong, right), callee
    return None


def _arguments(call: ast.Call) -> dict[object, ast.expr]:
    return {**dict(enumerate(call.args)), **{k.arg: k.value for k in call.keywords}}


def _same(first: ast.AST, second: ast.AST) -> bool:
    return ast.dump(first) == ast.dump(second)


def _signature(release: Release, callee: str) -> list[str]:
    """The words in the brackets of the first function or constructor of that name."""
    name = re.escape(callee).encode()
    found = re.search(rb"def %s\(([^)]*)" % name, release.text) or re.search(
        rb"class %s\b(?s:.{0,9000}?)def __init__\(([^)]*)" % name, release.text
    )
    return re.findall(r"(?:^|,)\s*(\w+)", found[1].decode(errors="replace")) if found else []


def _reordered(was: list[str], now: list[str]) -> bool:
    return [name for name in was if name in now] != [name for name in now if name in was]
