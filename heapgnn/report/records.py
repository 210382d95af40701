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
    """
    Attributes:
        picture: An SVG element, for the HTML page alone.
        broken: The formula is what was intended, and no state that was seen satisfies it.
    """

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
    picture: str | None = field(default=None, repr=False)
    broken: bool = False


@dataclass(frozen=True)
class Finding:
    """A fault at a place. `details` and `drawing` are the lines shown beneath the message.

    Attributes:
        replacement: What should stand from `column` up to `end_column`. With no `end_column` it
            is shown as a suggestion of its own.
    """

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
    sequence: tuple[TraceStep, ...] = ()


@dataclass(frozen=True)
class Invariant:
    """What held over the local variables at every checked visit to a line.

    Attributes:
        formula: None where nothing was proved.
        facts: The pure part, such as `lst ≠ null`.
        predicates: The fields that each predicate follows.
        heaps: How many different heaps the checked visits had.
        notes: Whole sentences on what the formula does not cover.
    """

    path: str
    line: int
    function: str | None
    formula: str | None
    facts: tuple[str, ...]
    predicates: tuple[str, ...]
    visits: int
    checked_visits: int
    heaps: int
    notes: tuple[str, ...]
    confidence: float | None
    sequence: tuple[TraceStep, ...]


@dataclass(frozen=True)
class FileError:
    """A file that could not be read or parsed."""

    path: str
    line: int | None
    message: str


@dataclass(frozen=True)
class Content:
    """The objects at one path within a part, such as `[…].payload`, and their own bytes."""

    path: str
    type: str
    objects: int
    bytes: int


@dataclass(frozen=True)
class Part:
    """What one owner path holds. A path with `[…]` in it stands for `count` of a kind.

    Attributes:
        type: The class of the nodes, the collection or the object.
        items: The nodes or items of all of them together.
        bytes: Retained: what would be freed with it, `parts` included.
        shared_bytes: What is counted here but would not be freed, since `shared_with` hold it too.
        contents: Where most of the bytes outside `parts` lie.
    """

    root: str
    kind: Literal["structure", "collection", "object", "garbage"]
    type: str
    shape: Shape | None
    count: int
    items: int | None
    item_type: str | None
    bytes: int
    shared_bytes: int = 0
    shared_with: tuple[str, ...] = ()
    contents: tuple[Content, ...] = ()
    parts: tuple["Part", ...] = ()

    @property
    def total(self) -> int:
        return self.bytes + self.shared_bytes


@dataclass(frozen=True)
class Remainder:
    """The bytes that no listed part accounts for. In a comparison, how much they grew.

    Attributes:
        libraries: By top-level package, most first. The standard library counts as `python`.
    """

    program: int
    libraries: dict[str, int]


@dataclass(frozen=True)
class HeapSummary:
    """One snapshot. The totals of `parts` and the remainder add up to `bytes`."""

    path: str
    python: str
    objects: int
    bytes: int
    resident_bytes: int | None
    parts: tuple[Part, ...]
    remainder: Remainder


@dataclass(frozen=True)
class Change:
    """How one part differs between two snapshots.

    Attributes:
        part: As it is in the newer, or as it was if it has gone.
        growth: In bytes, with that of the `changes` within it.
        retaining_path: The shortest path to an object that it gained.
    """

    part: Part
    state: Literal["new", "gone", "changed"]
    growth: int
    items_growth: int | None
    retaining_path: str | None
    changes: tuple["Change", ...] = ()

    @property
    def own_growth(self) -> int:
        return self.growth - sum(change.growth for change in self.changes)

    @property
    def peak(self) -> int:
        """The most that anything in it grew, whatever else in it was freed."""
        return max(self.growth, self.own_growth, *(change.peak for change in self.changes))


@dataclass(frozen=True)
class Comparison:
    """Two snapshots. The growth of `changes` and of the remainder adds up to `growth`."""

    old: str
    new: str
    bytes: int
    growth: int
    objects_growth: int
    resident_growth: int | None
    changes: tuple[Change, ...]
    remainder: Remainder


@dataclass
class Report:
    """One command's result. Paths may be absolute here: they are made relative on the way out.

    Attributes:
        structures: Most important first.
        counts: What was examined or skipped, such as {"files": 3, "skipped_checks": 12}.
        notes: Whole sentences on what the report does not cover, or on what to do next.
        is_about_structures: False where none were looked for.
        is_advisory: Its findings fail nothing, so CI is to show them as warnings.
        unsaved: By path, source that was analysed in place of what the disk holds.
    """

    structures: list[Structure] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    errors: list[FileError] = field(default_factory=list)
    counts: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    heaps: list[HeapSummary] = field(default_factory=list)
    comparison: Comparison | None = None
    invariants: list[Invariant] = field(default_factory=list)
    is_about_structures: bool = True
    is_advisory: bool = False
    unsaved: dict[str, str] = field(default_factory=dict)
