from typing import NamedTuple, Optional


class Cell(NamedTuple):
    first: int
    rest: Optional["Cell"]
