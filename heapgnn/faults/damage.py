"""A proved fact that breaks an invariant."""

from enum import IntEnum
from typing import NamedTuple

from extractors.heap.snapshot import NULL
from heapgnn.heap_shapes.checker import Fault, Violation


class Harm(IntEnum):
    """Where one call does several, the first is the likeliest cause of the rest."""

    CYCLE = 0  # the subject's link to `found` closes a cycle
    SHARED = 1  # the subject links to `found`, and so does `expected`
    OPEN_RING = 2  # the subject is the last node, and should link to the first, `expected`
    BACK_LINK = 3  # `expected` leads to the subject `through` a link, and gets no answer
    STALE_FIRST = 4  # the holder's pointer leads to `found`, which is no longer the first node
    BEFORE_FIRST = 5  # the holder leads to the subject `through` a pointer, yet it has a back link
    LAST = 6  # the holder's pointer should lead to the last node, `expected`
    SIBLING = 7  # `witness` leads to the subject `through` a link, and has the parent `expected`
    ORDER = 8  # `witness` lists `expected` after the subject, `through` a container
    SIZE = 9  # `found` and `expected` are the holder's size and the count of its nodes


CODES = {
    Harm.CYCLE: "HG202",
    Harm.SHARED: "HG203",
    Harm.OPEN_RING: "HG205",
    Harm.BACK_LINK: "HG201",
    Harm.STALE_FIRST: "HG204",
    Harm.BEFORE_FIRST: "HG201",
    Harm.LAST: "HG204",
    Harm.SIBLING: "HG201",
    Harm.ORDER: "HG201",
    Harm.SIZE: "HG206",
}
_HARMS = {
    Fault.BACK_LINK: Harm.BACK_LINK,
    Fault.CYCLE: Harm.CYCLE,
    Fault.SHARED: Harm.SHARED,
    Fault.POINTER: Harm.LAST,
    Fault.OPEN_RING: Harm.OPEN_RING,
}


class Damage(NamedTuple):
    """The subject's `field` holds `found`, and should hold `expected`."""

    harm: Harm
    subject: int
    field: str
    found: int
    expected: int
    through: str = ""
    witness: int = NULL

    @classmethod
    def of(cls, violation: Violation) -> "Damage | None":
        """None where the checker's counterexample shows another shape, rather than damage."""
        fault, *facts = violation
        return cls(_HARMS[fault], *facts) if fault in _HARMS else None  # type: ignore[arg-type]

    @property
    def code(self) -> str:
        return CODES[self.harm]

    @property
    def identity(self) -> tuple[object, ...]:
        """What stays the same for as long as this damage lasts."""
        if self.harm is Harm.SIZE:
            return self.harm, self.subject, self.field, self.found - self.expected
        if self.harm is Harm.LAST:
            return self.harm, self.subject, self.field, self.found
        return self.harm, self.subject, self.field, self.found, self.expected

    @property
    def objects(self) -> set[int]:
        if self.harm is Harm.SIZE:
            return {self.subject}
        return {self.subject, self.found, self.expected, self.witness} - {NULL}
