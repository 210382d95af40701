"""The separating conjunction: the checker proves each atom, and their cells must tile the heap."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from extractors.heap.arrays import Adjacency, marked
from extractors.heap.links import Family, Pointers
from extractors.heap.snapshot import NULL
from ggsnn.graph import Ints, Mask
from heapgnn.heap_shapes.checker import check
from heapgnn.heap_shapes.formula import Atom
from heapgnn.invariants.skeleton import Skeleton, contract, with_junctions
from heapgnn.invariants.states import State
from heapgnn.invariants.terms import OPEN_TERM, Links, end_of, root_of, terms_for


class Model:
    """One whole heap, with a node for every term, in which a formula holds or does not.

    Args:
        size: How many cells the terms reach.
    """

    def __init__(self, family: Family, values: dict[str, int], size: int, skeleton: Skeleton):
        self.skeleton = skeleton
        self._values = values
        self._size = size
        self._family = family
        self._cells: dict[tuple[Atom, int], Ints | None] = {}

    def footprints(self, atoms: Sequence[Atom]) -> dict[Atom, Ints] | None:
        """The cells of each atom, if they are disjoint and are all that the terms reach."""
        closed = [atom for atom in atoms if end_of(atom) != OPEN_TERM]
        taken = np.zeros(self._family.size, np.bool_)
        found = {}

        def claim(atom: Atom, cells: Ints | None) -> bool:
            if cells is None or taken[cells].any():
                return False
            taken[cells], found[atom] = True, cells
            return True

        if not all(claim(atom, self._cells_of(atom, self._end(atom))) for atom in closed):
            return None
        for atom in closed:
            # A list between equal terms is empty, or goes once round a ring.
            first = self._values[root_of(atom)]
            if atom.end and first != NULL and not taken[first]:
                claim(atom, self._cells_of(replace(atom, end=atom.root), first))
        for atom in atoms:
            if atom not in found and not claim(atom, self._cells_of(atom, self._open(atom, taken))):
                return None
        return found if taken.sum() == self._size else None

    def _end(self, atom: Atom) -> int:
        return self._values.get(end_of(atom) or "", NULL)

    def _open(self, atom: Atom, taken: Mask) -> int:
        """The witness for an open end: the first cell on the list's way that is taken."""
        successor, passed = self._family.link(atom.links[0]).successor, taken.copy()
        node = self._values[root_of(atom)]
        while node != NULL and not passed[node]:
            passed[node], node = True, int(successor[node])
        return node if node != NULL and taken[node] else NULL

    def _cells_of(self, atom: Atom, end: int) -> Ints | None:
        if (atom, end) not in self._cells:
            ends = {atom.end: end, atom.root: self._values[root_of(atom)]}
            pointers = {
                slot: _pointer(node) for slot, node in ends.items() if slot and node != NULL
            }
            verdict = check(atom, replace(self._family, pointers=pointers))
            cells = verdict.cover.nodes
            # A list whose last link holds a number, say, does not end in null.
            is_foreign = atom.end and self._family.link(atom.links[0]).foreign[cells].any()
            self._cells[atom, end] = cells if verdict.holds and not is_foreign else None
        return self._cells[atom, end]


def _pointer(node: int) -> Pointers:
    return Pointers(np.array([NULL]), np.array([node]), many=False)


def models_of(states: Sequence[State], variables: Sequence[str], links: Links) -> list[Model]:
    contracted = []
    for family, values in states:
        graph = Adjacency(family.size, *family.edges(links.chain + links.branches))
        starts = [values[name] for name in variables]
        contracted.append(contract(graph, _tree_cells(family, links).tolist(), starts))
    skeletons = with_junctions([each.skeleton for each in contracted])
    terms = terms_for(variables, len(skeletons[0].values))
    models = []
    for state, skeleton, (_, nodes, size) in zip(states, skeletons, contracted, strict=True):
        witnesses = [NULL if cell == NULL else nodes[cell] for cell in skeleton.values]
        models.append(Model(state.family, dict(zip(terms, witnesses, strict=True)), size, skeleton))
    return models


def _tree_cells(family: Family, links: Links) -> Mask:
    if links.chain:
        return marked(family.size, *(family.link(n).present.nonzero()[0] for n in links.branches))
    return np.ones(family.size, np.bool_)
