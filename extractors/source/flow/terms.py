"""Symbolic values: where an object came from, within one function."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from extractors.source.flow.definitions import Field, Function
from extractors.source.schema import Fact

_TERMS_SEARCHED = 60
_MOST_ALTERNATIVES = 12


class Origin(Enum):
    SELF = auto()
    ARGUMENT = auto()
    GLOBAL = auto()
    NEW = auto()
    LOADED = auto()
    RESULT = auto()
    RECURSIVE_RESULT = auto()
    NONE = auto()
    CONSTANT = auto()
    # These stand for their parts.
    EITHER = auto()
    LOOPING = auto()
    COLLECTION = auto()
    ELEMENT = auto()

    __hash__ = object.__hash__


_INDIRECT = frozenset({Origin.EITHER, Origin.LOOPING, Origin.COLLECTION, Origin.ELEMENT})


class Term:
    """Two expressions with the same term are the same object.

    Attributes:
        base: For a loaded term, the object whose `fields` it came from.
        key: The spelling of a constant; or, on a literal collection, "tuple", "list" or "dict".
        loads: What has been read from this object, by field name or key.
        is_particular: Whether this is one object made or named in straight-line code.
        wraps: Whether it was taken from a collection at a remainder, as in `cells[(i + 1) % n]`.
    """

    __slots__ = ("base", "fields", "is_particular", "key", "loads", "origin", "parts", "wraps")

    def __init__(
        self,
        origin: Origin,
        parts: list["Term"] | None = None,
        *,
        base: "Term | None" = None,
        fields: tuple[Field, ...] = (),
        key: str = "",
    ) -> None:
        self.origin = origin
        self.parts = parts or []
        self.base = base
        self.fields = fields
        self.key = key
        self.loads: dict[object, Term] = {}
        self.is_particular = self.wraps = False

    def closure(self) -> list["Term"]:
        """This term and all that it may stand for."""
        found = [self]
        for term in found:
            if term.parts and len(found) < _TERMS_SEARCHED:
                found += [part for part in term.parts[:_TERMS_SEARCHED] if part not in found]
        return found

    def identities(self) -> list["Term"]:
        """The objects that this may be, without looking inside any that is a collection."""
        found = [self]
        for term in found:
            if term.origin in (Origin.EITHER, Origin.LOOPING) and len(found) < _TERMS_SEARCHED:
                found += [part for part in term.parts[:_TERMS_SEARCHED] if part not in found]
        return found

    def alternatives(self) -> list["Term"]:
        """The objects that this may be at this very moment, unlike its values over a loop."""
        found = [self]
        for term in found:
            if term.origin is Origin.EITHER and len(found) < _MOST_ALTERNATIVES:
                found += term.parts
        return found

    def sources(self) -> list["Term"]:
        return [term for term in self.closure() if term.origin not in _INDIRECT]

    def loaded_from(self) -> list[Field]:
        return [field for term in self.closure() for field in term.fields]

    def route(self, start: "Term") -> list["Term"]:
        """The terms on the ways by which this one derives from `start`; none if it does not."""
        leads_back = {start: True}

        def search(term: Term) -> bool:
            if term not in leads_back and len(leads_back) < _TERMS_SEARCHED:
                leads_back[term] = False
                earlier = [term.base] if term.base else term.parts[:_TERMS_SEARCHED]
                leads_back[term] = True in [search(each) for each in earlier]
            return leads_back.get(term, False)

        return [term for term, on_route in leads_back.items() if on_route] if search(self) else []


def either(terms: list[Term]) -> Term:
    distinct = list(dict.fromkeys(terms))
    return distinct[0] if len(distinct) == 1 else Term(Origin.EITHER, distinct)


class Store(NamedTuple):
    """`base.field = value`, or the value put into the collection that the field holds."""

    base: Term
    fields: tuple[Field, ...]
    value: Term
    manner: Fact
    in_loop: bool


class Comparison(NamedTuple):
    left: Term
    right: Term
    may_end_loop: bool


@dataclass
class Trace:
    """What one function, or the top level of a module or doctest, does.

    Attributes:
        uses: A term, and how it was used.
        cycles: Loop variables and growing collections, which may feed on themselves.
        passes: A term given to a call, and the functions that the call may reach.
    """

    function: Function | None
    is_imported: bool
    stores: list[Store] = field(default_factory=list)
    loads: list[Term] = field(default_factory=list)
    uses: list[tuple[Term, Fact]] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    cycles: list[Term] = field(default_factory=list)
    passes: list[tuple[Term, list[Function]]] = field(default_factory=list)
    callees: dict[Function, None] = field(default_factory=dict)
    facts: set[Fact] = field(default_factory=set)


class State:
    """The terms of variables and of fields stored to, with a layer for each open branch."""

    def __init__(self) -> None:
        self.layers: list[dict[object, Term]] = [{}]

    def get(self, place: object) -> Term | None:
        for layer in reversed(self.layers):
            if place in layer:
                return layer[place]
        return None

    def set(self, place: object, term: Term) -> None:
        self.layers[-1][place] = term

    def join(self, branches: list[dict[object, Term]]) -> None:
        """Go on after any one of the branches. A field that only some of them set is forgotten."""
        for place in {place: None for branch in branches for place in branch}:
            before = self.get(place)
            terms = [branch.get(place, before) for branch in branches]
            if None not in terms or not isinstance(place, tuple):
                self.set(place, either([term for term in terms if term]))
