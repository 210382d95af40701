"""Finds the strongest formula of a few skeletons by exhaustive search, to label training data.

It shares no code with the product's checker, so each is a test of the other. Its cost is
exponential in the terms. A set of cells, over all the heaps together, is the bits of an int.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from corpora.formula_model.heaps import Ends
from corpora.formula_model.paper import atoms_of
from extractors.heap.snapshot import NULL
from heapgnn.heap_shapes.formula import Atom
from heapgnn.invariants.skeleton import Skeleton
from heapgnn.invariants.terms import NULL_TERM, OPEN_TERM, strength, terms_for

_MOST_OPEN_ENDS = 2


def strongest(variables: Sequence[str], skeletons: Sequence[Skeleton]) -> list[Atom] | None:
    search = _Search(terms_for(variables, len(skeletons[0].values)), skeletons)
    for open_ends in range(_MOST_OPEN_ENDS + 1):
        if found := [atoms_of(ends) for ends in search.formulas({}, 0, 0, open_ends)]:
            return max(found, key=lambda atoms: strength(atoms, variables))
    return None


class _Search:
    def __init__(self, terms: list[str], skeletons: Sequence[Skeleton]) -> None:
        self._terms = terms
        self._skeletons = skeletons
        *self._offsets, size = accumulate((len(s.onward) for s in skeletons), initial=0)
        self._everything = (1 << size) - 1
        self._values = {t: [s.values[n] for s in skeletons] for n, t in enumerate(terms)}
        self._paths = {t: list(map(Skeleton.reached, skeletons, self._values[t])) for t in terms}
        self._values[NULL_TERM] = [NULL] * len(skeletons)
        self._reach = {term: self._bits(self._paths[term]) for term in terms}
        self._options = {term: dict(self._atoms(term)) for term in terms}
        self._later = [0] * (len(terms) + 1)
        for index in reversed(range(len(terms))):
            self._later[index] = self._later[index + 1] | self._reach[terms[index]]

    def _bits(self, cells: Sequence[Sequence[int]]) -> int:
        pairs = zip(self._offsets, cells, strict=True)
        return sum(1 << offset + cell for offset, some in pairs for cell in some if cell != NULL)

    def _atoms(self, term: str) -> Iterator[tuple[str | None, int]]:
        """Each atom from this term that holds by itself and says something, with its cells."""
        paths, heaps = self._paths[term], self._skeletons
        if not self._reach[term]:
            return
        trees = self._bits([[c for c, is_tree in enumerate(s.branching) if is_tree] for s in heaps])
        if not self._reach[term] & ~trees:
            yield None, self._reach[term]
            return
        for end in (NULL_TERM, *self._terms):
            stops = self._values[end]
            if end == term:
                if all(s.cycle_entry(p[0]) == p[0] for s, p in zip(heaps, paths, strict=True)):
                    yield end, self._reach[term]
            elif all(map(list.__contains__, paths, stops)):
                cells = self._bits([p[: p.index(to)] for p, to in zip(paths, stops, strict=True)])
                if cells and not cells & trees:
                    yield end, cells

    def formulas(self, ends: Ends, index: int, taken: int, open_ends: int) -> Iterator[Ends]:
        if index == len(self._terms):
            is_whole = all(end in (None, NULL_TERM, OPEN_TERM, *ends) for end in ends.values())
            if is_whole and not open_ends and self._completed(ends, taken) == self._everything:
                yield ends
            return
        possible = self._later[index]
        for term in ends:
            possible |= self._reach[term]
        if possible != self._everything:
            return
        term = self._terms[index]
        for end, cells in self._options[term].items():
            if not cells & taken:
                yield from self.formulas({**ends, term: end}, index + 1, taken | cells, open_ends)
        if open_ends and None not in self._options[term]:
            yield from self.formulas({**ends, term: OPEN_TERM}, index + 1, taken, open_ends - 1)
        if term not in ends.values():
            yield from self.formulas(ends, index + 1, taken, open_ends)

    def _completed(self, ends: Ends, taken: int) -> int | None:
        """With the rings that a list between equal terms goes round, and then the open lists."""
        for term in sorted(ends, key=lambda term: ends[term] == OPEN_TERM):
            end = ends[term]
            if end is None or end == NULL_TERM or taken == self._everything:
                continue
            for heap, (offset, path) in enumerate(
                zip(self._offsets, self._paths[term], strict=True)
            ):
                if end != OPEN_TERM and self._values[end][heap] != path[0]:
                    continue
                cells = 0
                for cell in path:
                    if cell == NULL or taken >> offset + cell & 1:
                        taken |= cells * (end == OPEN_TERM)
                        break
                    cells |= 1 << offset + cell
                else:
                    if end == OPEN_TERM:
                        return None
                    taken |= cells * (self._skeletons[heap].cycle_entry(path[0]) == path[0])
        return taken
