"""Records what the local variables reach each time that a chosen line is about to run."""

from __future__ import annotations

import ast
import marshal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from types import FrameType, SimpleNamespace
from typing import Any, NamedTuple

from .capture import capture
from .catalog import Catalog
from .frames import variables
from .messages import Channel
from .syntax import SCOPES, Builder, blocks_of, first_executed, placeholder

# Tags. Each is followed by (path, line).
HEAP = "heap at"  # the catalog's new types, its new fields, and a Capture
TALLY = "tally at"  # the fields of a Tally

# Work is counted in rows of a capture.
MOST_ROWS = 4_000_000  # of one heap
_EVERY_VISIT = 600_000  # until this is spent, no visit is skipped
_SAMPLING = 4_000_000  # then, until this is, visits are sampled ever more thinly
_NOVELTY = 8_000_000  # and until this is, each new pattern of null and equal variables
_PATTERN_VISITS = 2_000_000  # looking for a new pattern costs a few microseconds a visit
_VISIT, _NEW_HEAP = 30, 300
_LONGEST_CELL = 8  # a longer plain container is a collection, and no node
_PLAIN = frozenset(map(id, (list, tuple, dict, set, frozenset, deque)))
_LOOPS = (ast.For, ast.AsyncFor, ast.While)
_UNBOUND = object()


class Tally(NamedTuple):
    """`checked` counts the visits whose heap was sent, or was the same as one that had been."""

    function: str | None = None
    visits: int = 0
    checked: int = 0
    too_large: bool = False


class Visits:
    """Watches one line.

    Args:
        in_program: Runs a step alone on the visiting frame, and keeps its failure from the program.
    """

    def __init__(
        self,
        place: tuple[str, int],
        catalog: Catalog,
        channel: Channel,
        in_program: Callable[..., None],
    ) -> None:
        self.path, self.line = self._place = place
        self._catalog = catalog
        self._channel = channel
        self._in_program = in_program
        self._function: str | None = None
        self._globals: list[str] = []
        self._visits = self._checked = self._due = self._spent = 0
        self._is_hooked = self._too_large = False
        self._pointers: list[str] = []
        self._patterns: set[tuple[int, ...]] = set()
        self._heaps: set[int] = set()
        self._types_sent = self._fields_sent = 0

    def hook(self, tree: ast.Module) -> list[str]:
        """Add the calls of `visit`, and give the placeholder, if any, that stands for `self`."""
        found = statement_at(tree, self.line)
        if found is None:
            return []
        scopes, block, statement = found
        key = f"line {self.line}"
        here = Builder(statement)

        def call(node: ast.stmt) -> ast.stmt:
            # Under an `if`, a call leaves a setter looking like one.
            there = Builder(node)
            return ast.If(there.call(key, "visit"), [ast.Pass(**there.at)], [], **there.at)

        if isinstance(statement, ast.While):
            statement.test = ast.BoolOp(
                ast.Or(), [here.call(key, "visit"), statement.test], **here.at
            )
        elif isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef):
            scopes, start = (*scopes, statement), first_executed(statement.body)
            statement.body.insert(start, call(statement.body[min(start, len(statement.body) - 1)]))
        else:
            block.insert(block.index(statement), call(statement))
            if isinstance(statement, ast.For | ast.AsyncFor):
                for inner, jump in list(_continues(statement.body)):
                    inner.insert(inner.index(jump), call(jump))
                statement.body.append(call(statement))
        self._function = ".".join(scope.name for scope in scopes) or "<module>"
        own = scopes[-1].body if scopes else []
        self._globals = [name for s in own if isinstance(s, ast.Global) for name in s.names]
        self._is_hooked = True
        self.send_tally()
        return [placeholder(key)]

    def visit(self) -> None:
        self._visits += 1
        is_watched = self._visits <= _PATTERN_VISITS and self._spent < _NOVELTY
        if is_watched or self._visits >= self._due:
            self._in_program(self._consider)

    def send_tally(self) -> None:
        if self._is_hooked:
            tally = Tally(self._function, self._visits, self._checked, self._too_large)
            self._channel.send(TALLY, self._place, *tally)

    def _consider(self, frame: FrameType) -> None:
        named = variables(frame)
        for name in self._globals:
            named[name] = frame.f_globals.get(name, _UNBOUND)
        if self._visits >= self._due or self._pattern(named) not in self._patterns:
            self._record(named)

    def _pattern(self, named: dict[str, Any]) -> tuple[int, ...]:
        """Which pointers are unbound, null or equal. A loop's last visit has one of its own."""
        addresses = [id(_UNBOUND), id(None), *[id(named.get(n, _UNBOUND)) for n in self._pointers]]
        return (len(named), *map(addresses.index, addresses))

    def _record(self, named: dict[str, Any]) -> None:
        roots = [
            (name, value)
            for name, value in named.items()
            if id(type(value)) not in _PLAIN or len(value) <= _LONGEST_CELL
        ]
        record = capture(roots, self._catalog, MOST_ROWS, sized=False)
        self._pointers += [name for name, _ in record.roots if name not in self._pointers]
        self._patterns.add(self._pattern(named))
        rows = len(record.target_of)
        self._spent += rows + _VISIT
        if self._spent >= _EVERY_VISIT:
            gap = max(rows, self._visits // 50)
            self._due = self._visits + gap if self._spent < _SAMPLING else sys.maxsize
        if record.unread:
            self._too_large = True
            return
        self._checked += 1
        # Objects are numbered as the variables reach them, so equal heaps have equal captures.
        heap = record._replace(addresses=[], integers={})
        key = hash(marshal.dumps(tuple(heap), 2))  # this version has no back references
        if key not in self._heaps:
            self._heaps.add(key)
            self._spent += _NEW_HEAP
            types, fields = self._catalog.types, self._catalog.fields
            new = types[self._types_sent :], fields[self._fields_sent :]
            self._channel.send(HEAP, self._place, *new, tuple(record._replace(integers={})))
            self._types_sent, self._fields_sent = len(types), len(fields)
            self.send_tally()

    def __reduce__(self) -> tuple[Any, ...]:
        """A function that is sent to another process by value takes an inert hook with it."""
        return SimpleNamespace, (), {"visit": bool}


class Found(NamedTuple):
    scopes: tuple[ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef, ...]
    block: list[ast.stmt]
    statement: ast.stmt


def statement_at(tree: ast.Module, line: int) -> Found | None:
    """The outermost statement that starts on the line."""
    return next((each for each in _runnable(tree.body, ()) if each.statement.lineno == line), None)


def statement_lines(tree: ast.Module) -> set[int]:
    return {each.statement.lineno for each in _runnable(tree.body, ())}


def _runnable(block: list[ast.stmt], scopes: Any) -> Iterator[Found]:
    for statement in block[first_executed(block) :]:
        if getattr(statement, "module", None) != "__future__":
            yield Found(scopes, block, statement)
        within = (*scopes, statement) if isinstance(statement, SCOPES) else scopes
        for inner in blocks_of(statement):
            yield from _runnable(inner, within)


def _continues(block: list[ast.stmt]) -> Iterator[tuple[list[ast.stmt], ast.stmt]]:
    """Those that belong to the loop whose body this is."""
    for statement in block:
        if isinstance(statement, ast.Continue):
            yield block, statement
        elif isinstance(statement, _LOOPS):
            yield from _continues(statement.orelse)
        elif not isinstance(statement, SCOPES):
            for inner in blocks_of(statement):
                yield from _continues(inner)
