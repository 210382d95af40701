"""What one path through a function knows of the objects that it meets."""

from collections import defaultdict

from extractors.source.flow.terms import Origin, Term

_CERTAIN = frozenset({Origin.SELF, Origin.NEW, Origin.CONSTANT, Origin.COLLECTION})
_OLDER = frozenset({Origin.SELF, Origin.ARGUMENT, Origin.GLOBAL, Origin.LOADED, Origin.NEW})


class Abandoned(Exception):
    """The path contradicts itself, raises, or is too long."""


class Heap:
    """Two terms are the same object only where a test on the path said so.

    Attributes:
        before: What the fields that were read held on entry.
        after: What the fields that were stored to hold now.
    """

    def __init__(self) -> None:
        self.null = Term(Origin.NONE)
        self.before: defaultdict[Term, dict[str, Term]] = defaultdict(dict)
        self.after: defaultdict[Term, dict[str, Term]] = defaultdict(dict)
        self._merged: dict[Term, Term] = {}
        self._present: set[Term] = set()
        self._apart: list[tuple[Term, Term]] = []

    def find(self, term: Term) -> Term:
        while term in self._merged:
            term = self._merged[term]
        return self.null if term.origin is Origin.NONE else term

    def held(self, owner: Term, name: str) -> Term | None:
        """What a field holds now, if the path has read it or stored to it."""
        owner = self.find(owner)
        term = self.after[owner].get(name) or self.before[owner].get(name)
        return term and self.find(term)

    def is_null(self, term: Term) -> bool | None:
        term = self.find(term)
        if term.origin in _CERTAIN or term in self._present:
            return False
        return True if term is self.null else None

    def is_same(self, one: Term, other: Term) -> bool | None:
        one, other = self.find(one), self.find(other)
        if one is other:
            return True
        if self.null in (one, other):
            return self.is_null(other if one is self.null else one)
        origins = {one.origin, other.origin}
        if Origin.NEW in origins and origins <= _OLDER:
            return False
        pairs = ({self.find(a), self.find(b)} for a, b in self._apart)
        return False if {one, other} in pairs else None

    def assume(self, one: Term, other: Term, same: bool) -> None:
        if (known := self.is_same(one, other)) is not None:
            if known is not same:
                raise Abandoned
            return
        one, other = self.find(one), self.find(other)
        if other is self.null or (one is not self.null and other.origin in _CERTAIN):
            one, other = other, one
        if same:
            self._merge(other, into=one)
        elif one is self.null:
            self._present.add(other)
        else:
            self._apart.append((one, other))

    def _merge(self, term: Term, into: Term) -> None:
        self._merged[term] = into
        if term in self._present:
            self._present.add(into)
        self.after[into].update(self.after.pop(term, {}))
        for name, value in self.before.pop(term, {}).items():
            self.assume(self.before[self.find(into)].setdefault(name, value), value, same=True)
