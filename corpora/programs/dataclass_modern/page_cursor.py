from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Page(Generic[T]):
    items: list[T]
    prev: int | None
    next: int | None


@dataclass
class Paginator(Generic[T]):
    rows: list[T]
    size: int = 3

    def fetch(self, start: int) -> Page[T]:
        end = start + self.size
        return Page(
            items=self.rows[start:end],
            prev=max(0, start - self.size) if start else None,
            next=end if end < len(self.rows) else None,
        )

    def __iter__(self) -> Iterator[Page[T]]:
        page = self.fetch(0)
        yield page
        while page.next is not None:
            page = self.fetch(page.next)
            yield page


if __name__ == "__main__":
    for page in list(Paginator(list("abcdefghijk"))):
        print(page)
