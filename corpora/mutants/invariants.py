"""Textbook invariants, each told exactly which fields to read. Nothing here is inferred."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

# An attribute, an index into a plain cell, or any other way to read an object.
Field = str | int | Callable[[Any], Any]


class Broken(Exception):
    """An invariant does not hold."""


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Broken(otherwise)


def read(holder: Any, field: Field) -> Any:
    """The field's value. An attribute that was never set counts as None."""
    if isinstance(field, str):
        return getattr(holder, field, None)
    return holder[field] if isinstance(field, int) else field(holder)


def itself(node: Any) -> Any:
    return node


def follow(start: Any, link: Field, end: Any = None) -> list[Any]:
    """The nodes from `start` up to, and without, `end`."""
    nodes: dict[int, Any] = {}
    node = start
    while node is not end:
        require(node is not None, "ends too early")
        require(id(node) not in nodes, "cycle")
        nodes[id(node)] = node
        node = read(node, link)
    return list(nodes.values())


def go_round(start: Any, link: Field) -> list[Any]:
    if start is None:
        return []
    try:
        return [start, *follow(read(start, link), link, end=start)]
    except Broken:
        raise Broken("open ring") from None


def require_inverse(pairs: Iterable[tuple[Any, Any]], back: Field | None) -> None:
    if back is not None:
        require(all(read(after, back) is before for before, after in pairs), "back link")


def require_size(holder: Any, size: Field | None, nodes: int) -> None:
    if size is not None:
        require(read(holder, size) == nodes, "size")


def require_tail(holder: Any, tail: Field | None, nodes: list[Any]) -> None:
    if tail is not None:
        require(read(holder, tail) is (nodes[-1] if nodes else None), "tail")


@dataclass(frozen=True)
class Chain:
    head: Field = "head"
    next: Field = "next"
    prev: Field | None = None
    tail: Field | None = None
    size: Field | None = None

    def __call__(self, holder: Any) -> None:
        nodes = follow(read(holder, self.head), self.next)
        require_inverse(pairwise([None, *nodes]), self.prev)
        require_tail(holder, self.tail, nodes)
        require_size(holder, self.size, len(nodes))


@dataclass(frozen=True)
class Ring(Chain):
    sentinels: int = 0

    def __call__(self, holder: Any) -> None:
        nodes = go_round(read(holder, self.head), self.next)
        require_inverse(pairwise(nodes + nodes[:1]), self.prev)
        require_tail(holder, self.tail, nodes)
        require_size(holder, self.size, len(nodes) - self.sentinels)


@dataclass(frozen=True)
class Buckets:
    """A hash table whose slots hold chains."""

    table: Field
    size: Field | None = None

    def __call__(self, holder: Any) -> None:
        nodes = [id(node) for head in read(holder, self.table) for node in follow(head, "next")]
        require(len(set(nodes)) == len(nodes), "shared node")
        require_size(holder, self.size, len(nodes))


def fields(*names: Field) -> Callable[[Any], list[Any]]:
    return lambda node: [read(node, name) for name in names]


def values(name: Field) -> Callable[[Any], Iterable[Any]]:
    return lambda node: (read(node, name) or {}).values()


_LEFT_AND_RIGHT = fields("left", "right")


@dataclass(frozen=True)
class Tree:
    """Where `root` is `itself` the object is any node, so that its own parent may be anything."""

    root: Field = "root"
    children: Field = _LEFT_AND_RIGHT
    parent: Field | None = None
    size: Field | None = None
    nil: Field | None = None

    def __call__(self, holder: Any) -> None:
        require_size(holder, self.size, sum(1 for _ in self.nodes(holder)))

    def nodes(self, holder: Any) -> Iterator[Any]:
        nil = None if self.nil is None else read(holder, self.nil)
        root = read(holder, self.root)
        if root is None or root is nil:
            return
        if self.parent is not None and root is not holder:
            above = read(root, self.parent)
            require(above is None or above is nil, "root has a parent")
        seen, pending = {id(root)}, [root]
        while pending:
            node = pending.pop()
            yield node
            for child in read(node, self.children) or ():
                if child is not None and child is not nil:
                    require(id(child) not in seen, "cycle or shared node")
                    require_inverse([(node, child)], self.parent)
                    seen.add(id(child))
                    pending.append(child)


def siblings(first: Field, next: Field, prev: Field, last: Field | None = None) -> Field:
    """A node's children, where they form a doubly linked list."""

    def children(node: Any) -> list[Any]:
        Chain(first, next, prev, last)(node)
        return follow(read(node, first), next)

    return children


def require_levels(levels: list[list[Any]]) -> None:
    """Each level of a skip list keeps some nodes of the one below, in the same order."""
    for below, above in pairwise(levels):
        remaining = map(id, below)
        require(all(id(node) in remaining for node in above), "level skips to a stray node")
