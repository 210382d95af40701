from dataclasses import dataclass


class Syntax:
    """Base of everything the parser can produce."""


@dataclass
class Const(Syntax):
    value: int


@dataclass
class Load(Syntax):
    name: str


@dataclass
class Arith(Syntax):
    op: str
    left: Syntax
    right: Syntax


@dataclass
class Store(Syntax):
    name: str
    source: Syntax


@dataclass
class Block(Syntax):
    body: list[Syntax]


@dataclass
class While(Syntax):
    condition: Syntax
    body: list[Syntax]
