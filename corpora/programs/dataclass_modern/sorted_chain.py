from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T", int, str)


@dataclass
class Cell(Generic[T]):
    value: T
    rest: Cell[T] | None = None


@dataclass
class Chain(Generic[T]):
    first: Cell[T] | None = None
    last: Cell[T] | None = None
    length: int = 0

    def __iter__(self) -> Iterator[T]:
        cell = self.first
        while cell is not None:
            yield cell.value
            cell = cell.rest

    def append(self, value: T) -> None:
        cell = Cell(value)
        match self.last:
            case None:
                self.first = cell
            case last:
                last.rest = cell
        self.last = cell
        self.length += 1

    def squeeze(self) -> None:
        """Drop each value that repeats the one before it."""
        cell = self.first
        while cell and cell.rest:
            if cell.rest.value == cell.value:
                cell.rest = cell.rest.rest
                self.length -= 1
            else:
                cell = cell.rest
        self.last = cell


if __name__ == "__main__":
    chain = Chain[str]()
    for letter in "aabcccdeff":
        chain.append(letter)
    chain.squeeze()
    print(*chain)
