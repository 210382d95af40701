"""The records that analyses produce and every output format reads."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal


class Shape(StrEnum):
    LIST = "list"
    CIRCULAR_LIST = "circular-list"
    DOUBLY_LINKED_LIST = "doubly-linked-list"
    CIRCULAR_DOUBLY_LINKED_LIST = "circular-doubly-linked-list"
    BINARY_TREE = "binary-tree"
    TREE = "tree"
    PARENT_TREE = "parent-tree"
    SKIP_LIST = "skip-list"
    DAG = "dag"
    GRAPH = "graph"


@dataclass(frozen=True)
class Owner:
    """What holds a structure: `cache.head` on a heap, `LRUCache.head` in source."""

    root: str
    nodes: int | None = None
    bytes: int | None = None


@dataclass(frozen=True)
class TraceStep:
    """One output step of the network."""

    node: str | None
    decision: str
    probability: float


@dataclass(frozen=True)
class Structure:
    node_type: str
    path: str | None
    line: int | None
    shape: Shape
    links: tuple[str, ...]
    back_links: tuple[str, ...]
    evidence: Literal["source", "heap"]
    confidence: float | None
    formula: str | None = None
    nodes: int | None = None
    bytes: int | None = None
    owners: tuple[Owner, ...] = ()
    sequence: tuple[TraceStep, ...] = ()


@dataclass(frozen=True)
class Finding:
    """A fault at a place. `details` and `drawing` are the lines shown beneath the message."""

    code: str
    path: str
    line: int
    column: int
    function: str | None
    message: str
    replacement: str | None = None
    confidence: float | None = None
    end_column: int | None = None
    test: str | None = None
    details: tuple[str, ...] = ()
    drawing: tuple[str, ...] = ()


@dataclass(frozen=True)
class FileError:
    """A file that could not be read or parsed."""

    path: str
    line: int | None
    message: str


@dataclass
class Report:
    """One command's result. Paths may be absolute here: they are made relative on the way out.

    Attributes:
        structures: Most important first.
        counts: What was examined or skipped, such as {"files": 3, "skipped_checks": 12}.
        notes: Whole sentences on what the report does not cover, or on what to do next.
    """

    structures: list[Structure] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    errors: list[FileError] = field(default_factory=list)
    counts: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
