"""Abstract values, and the cells that they flow through."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from extractors.source.flow.definitions import Class, Function

Value = Hashable
# A cell keeps the first values that reach it, so that the work is linear in the code.
MAX_VALUES = 40


class Plain(Enum):
    NONE = auto()
    NUMBER = auto()
    TEXT = auto()
    FLAG = auto()
    CALLABLE = auto()
    FOREIGN = auto()
    WEAK = auto()

    __hash__ = object.__hash__


@dataclass(eq=False)
class Instance:
    """`guessed` where only the attributes that are used on a value suggest its class."""

    cls: "Class"
    guessed: bool


@dataclass(eq=False)
class Method:
    """A function whose first parameter is already given."""

    function: "Function"


class Cell:
    """The values that an expression, variable or field may have, in order of arrival.

    An open cell may also be filled by code that we cannot see; `home` is the class it lies in.
    """

    __slots__ = ("home", "is_open", "listeners", "sources", "targets", "values")

    def __init__(self, *values: Value, is_open: bool = False, home: "Class | None" = None) -> None:
        self.values = dict.fromkeys(values)
        self.is_open = is_open
        self.home = home
        self.sources: list[Cell] = []
        self.targets: list[Cell] = []
        self.listeners: list[Callable[[Value], None]] = []


class Container:
    """A builtin collection. `added` takes what is put in, and `items` gives all that is there."""

    __slots__ = ("added", "items", "keys", "kind", "positions")

    def __init__(self, kind: str, home: "Class | None") -> None:
        self.kind = kind
        self.added = self.items = Cell(is_open=True, home=home)
        self.keys = Cell(is_open=True, home=home) if kind == "dict" else self.items
        self.positions: list[Cell] = []


CONSTANTS = {plain: Cell(plain) for plain in Plain}
NOTHING = Cell()
_SHARED = frozenset({NOTHING, *CONSTANTS.values()})


class Solver:
    """Propagates values along inclusions until nothing changes."""

    def __init__(self) -> None:
        self._pending: list[tuple[Callable[[Value], None], Value]] = []
        self._flows: set[tuple[Cell, Cell]] = set()

    def add(self, cell: Cell, value: Value) -> None:
        reached = [cell]
        while reached:
            cell = reached.pop()
            if value not in cell.values and len(cell.values) < MAX_VALUES:
                cell.values[value] = None
                reached += cell.targets
                for listener in cell.listeners:
                    self._pending.append((listener, value))

    def flow(self, source: Cell, target: Cell) -> None:
        if source not in _SHARED:
            if (source, target) in self._flows:
                return
            self._flows.add((source, target))
            source.targets.append(target)
            target.sources.append(source)
        for value in tuple(source.values):
            self.add(target, value)

    def each(self, cell: Cell, listener: Callable[[Value], None]) -> None:
        """Call the listener with every value that the cell has or comes to have."""
        if cell not in _SHARED:
            cell.listeners.append(listener)
        for value in cell.values:
            self._pending.append((listener, value))

    def union(self, *cells: Cell) -> Cell:
        result = Cell()
        for cell in cells:
            self.flow(cell, result)
        return result

    def container(self, kind: str, home: "Class | None", *contents: Cell) -> Container:
        container = Container(kind, home)
        for cell in contents:
            self.flow(cell, container.added)
        return container

    def record(self, kind: str, home: "Class | None", positions: list[Cell]) -> Container:
        """A short tuple or list, whose positions are kept apart."""
        container = Container(kind, home)
        container.added.is_open = kind != "tuple"
        container.items = container.keys = self.union(container.added)
        for cell in positions:
            position = self.union(cell, container.added)
            self.flow(position, container.items)
            container.positions.append(position)
        return container

    def solve(self) -> None:
        while self._pending:
            listener, value = self._pending.pop()
            listener(value)
