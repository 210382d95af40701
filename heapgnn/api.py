"""Shapes of live objects, for tests and notebooks. No code of the objects' own is run."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from html import escape
from itertools import islice
from types import FrameType

import numpy as np

from extractors.heap.arrays import among
from extractors.heap.classes import classes_of
from extractors.heap.families import families
from extractors.heap.links import Family, Slot
from extractors.heap.snapshot import NULL, Kind, Snapshot
from extractors.heap.wire import snapshot_of
from extractors.probe.frames import own_variables
from heapgnn.faults.snapshot import accounts
from heapgnn.heap_shapes.checker import Fault, Verdict, check
from heapgnn.heap_shapes.demand import demanded
from heapgnn.heap_shapes.formula import Atom
from heapgnn.heap_shapes.grammar import takes
from heapgnn.heap_shapes.pictures import as_text
from heapgnn.heap_shapes.search import read
from heapgnn.heap_shapes.summary import inside_of, structure_of
from heapgnn.report.records import Shape, Structure
from heapgnn.report.wording import counted, in_bytes, printable

_MAX_FAULTS = 3


@dataclass(frozen=True)
class Described:
    """One structure. Where `faults` has lines, its shape is the one that it was meant to have."""

    structure: Structure
    drawing: tuple[str, ...]
    faults: tuple[str, ...]

    @property
    def heading(self) -> str:
        found = self.structure
        facts = ["broken" if self.faults else "verified", counted(found.nodes or 0, "nodes")]
        facts += [in_bytes(found.bytes)] if found.bytes else []
        return printable(f"{found.node_type}  {found.shape}  {found.formula}  {', '.join(facts)}")


@dataclass(frozen=True, repr=False)
class Description:
    """What `describe` found, largest first. It prints as text, and in a notebook draws itself."""

    name: str
    parts: tuple[Described, ...]

    @property
    def structures(self) -> list[Structure]:
        return [part.structure for part in self.parts]

    @property
    def shape(self) -> Shape | None:
        """The shape of the largest structure."""
        return self.parts[0].structure.shape if self.parts else None

    def __repr__(self) -> str:
        blocks = (
            "\n".join([part.heading, *(f"  {line}" for line in (*part.drawing, *part.faults))])
            for part in self.parts
        )
        return "\n".join(blocks) or f"{self.name} holds no linked structure"

    def _repr_html_(self) -> str:
        figures = (
            f"<div><pre>{escape(part.heading)}</pre>{part.structure.picture}"
            + "<pre>{}</pre>".format(escape("\n".join(part.faults))) * bool(part.faults)
            + "</div>"
            for part in self.parts
        )
        return "".join(figures) or f"<pre>{escape(repr(self))}</pre>"


def describe(obj: object) -> Description:
    """Name, prove and draw the linked structures that `obj` is or holds."""
    name = _name_of(obj, sys._getframe(1))
    readings = {family: read(family) for family in families(snapshot_of({name: obj}))}
    parts = []
    for reading in readings.values():
        damaged = reading.is_damaged
        for verdict in reading.intended if damaged else reading.proved:
            proposal = reading.first if damaged else reading.proposal
            structure = structure_of([verdict], proposal, inside=inside_of(readings))
            told = islice(accounts(verdict), _MAX_FAULTS)
            faults = tuple(
                printable(line)
                for code, sentence, drawing in told
                for line in (f"{code} {sentence}", *(f"  {row}" for row in drawing))
            )
            parts.append(Described(structure, tuple(as_text(verdict)), faults))
    parts.sort(key=lambda part: -(part.structure.nodes or 0))
    return Description(_shown(name, obj), tuple(parts))


def assert_shape(
    obj: object,
    shape: Shape | str,
    *,
    links: str | Sequence[str] = (),
    back_links: str | Sequence[str] = (),
    root: str | None = None,
    last: str | None = None,
) -> None:
    """Raise AssertionError, with a counterexample, unless `obj` is or holds a sound `shape`.

    The network works out which fields make the structure, unless they are given.

    Args:
        links, back_links: The nodes' forward fields, and their inverses.
        root, last: With those, the holder's fields for the first node and for a chain's last.
    """
    __tracebackhide__ = True
    if shape not in tuple(Shape):
        raise ValueError(f"unknown shape {shape!r}; the shapes are {', '.join(Shape)}")
    name = _name_of(obj, sys._getframe(1))
    snapshot = snapshot_of({name: obj})
    atom = Atom(Shape(shape), _names(links), _names(back_links))
    if atom.fields:
        problem = _given_fields_problem(snapshot, atom, root, last)
    elif root or last:
        raise ValueError("root and last need links as well")
    else:
        problem = _inferred_fields_problem(snapshot, atom.shape)
    if problem:
        first, *rest = map(printable, problem)
        raise AssertionError("\n".join([f"{_shown(name, obj)} is not a {shape}: {first}", *rest]))


def _names(names: str | Sequence[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


def _name_of(obj: object, caller: FrameType) -> str:
    """The caller's variable for the object, so that formulas read as the caller's code does."""
    names = (name for name, value in own_variables(caller).items() if value is obj)
    return next((name for name in names if not name.startswith("_")), "self")


def _shown(name: str, obj: object) -> str:
    return printable(
        f"the {type.__dict__['__name__'].__get__(type(obj))}" if name == "self" else name
    )


def _inferred_fields_problem(snapshot: Snapshot, shape: Shape) -> list[str]:
    readings = {family: read(family) for family in _outermost(families(snapshot))}
    if not readings:
        return [] if _may_be_empty(snapshot) else ["it holds no linked nodes"]
    # An object that holds several structures is asked about those that were meant to be this.
    meant = [f for f, each in readings.items() if any(v.atom.shape is shape for v in each.intended)]
    for family in meant or [max(readings, key=lambda family: family.size)]:
        reading = readings[family]
        if (verdict := demanded(shape, family, reading)) is None:
            found = " and ".join(
                f"a {v.atom.shape} by {', '.join(v.atom.fields)}" for v in reading.proved
            )
            return [f"it is {found}" if found else "its links make no structure"]
        if not verdict.holds:
            return _counterexample(verdict)
    return []


def _outermost(found: Sequence[Family]) -> list[Family]:
    """The families that are not held by another's nodes."""
    held = [objects for family in found for _, objects in family.payloads.values()]
    inner = np.concatenate([np.zeros(0, np.int64), *held])
    outer = [
        family
        for family in found
        if not any(among(p.holders, inner).any() for p in family.pointers.values())
        and not among(family.objects, inner).any()
    ]
    return outer or list(found)


def _may_be_empty(snapshot: Snapshot) -> bool:
    """None, or an object with room for a link, has every shape. A number or a dict has none."""
    if [root.target for root in snapshot.roots] == [NULL]:
        return True
    if not len(snapshot.type_of) or not classes_of(snapshot.types).own[snapshot.type_of[0]]:
        return False
    containers = np.array([kind.kind is not Kind.INSTANCE for kind in snapshot.types])
    return bool((snapshot.target_of == NULL).any() or containers[snapshot.type_of].any())


def _given_fields_problem(
    snapshot: Snapshot, atom: Atom, root: str | None, last: str | None
) -> list[str]:
    classes = classes_of(snapshot.types)
    written = np.array([*map(classes.as_written, snapshot.fields)], np.str_)
    owners = snapshot.type_of.repeat(np.diff(snapshot.starts))

    def having(name: str) -> set[str]:
        kinds = owners[among(snapshot.field_of, (written == name).nonzero()[0])]
        return {classes.keys[kind] for kind in np.unique(kinds).tolist()}

    if missing := [name for name in (root, last) if name and not having(name)]:
        return [f"it has no field {missing[0]}"]
    known = frozenset().union(*map(having, atom.followed))
    found = families(snapshot, [known] if known else [])
    ours = [f for f in found if f.types & known or set(atom.followed) & set(f.links)]
    if not ours and (found or not _may_be_empty(snapshot)):
        return [f"none of its nodes has a field {atom.followed[0]}"]
    for family in ours:
        if not takes(atom.shape, atom, family):
            raise ValueError(f"a {atom.shape} cannot have the links {', '.join(atom.fields)}")
        if missing := [n for n in atom.fields if n not in family.links and not having(n)]:
            return [f"none of its nodes has a field {missing[0]}"]
        first, final = (Slot(family.holder, name) if name else None for name in (root, last))
        verdict = check(replace(atom, root=first, last=final), family)
        if not verdict.holds:
            return _counterexample(verdict)
    return []


def _counterexample(verdict: Verdict) -> list[str]:
    if account := next(accounts(verdict), None):
        sentence, drawing = account.sentence, list(account.drawing)
    else:
        fault, _, field, _, _ = next(verdict.violations())
        wrong = "leads to several nodes" if fault is Fault.BRANCH else "is out of order on a level"
        sentence, drawing = f"{field} {wrong}", as_text(verdict)
    return [sentence, *(f"  {line}" for line in drawing), f"  checked {verdict.atom.text()}"]
