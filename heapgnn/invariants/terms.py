"""Atoms over variables, and how formulas of them are ranked and written."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from extractors.heap.links import Slot
from heapgnn.heap_shapes.formula import Atom, Formula
from heapgnn.report.records import Shape

# None of these can be a variable's name.
NULL_TERM = "∅"
OPEN_TERM = "…"  # an existential of its own: the first cell that another atom describes, or null
_JUNCTION = "∃"


class Links(NamedTuple):
    """The field that `ls` follows and those that `tree` follows. Either may be missing."""

    chain: tuple[str, ...] = ()
    branches: tuple[str, ...] = ()

    def segment(self, root: str, end: str) -> Atom:
        return Atom(Shape.LIST, self.chain, root=Slot(None, root), end=Slot(None, end))

    def tree(self, root: str) -> Atom:
        return Atom(Shape.TREE, self.branches, root=Slot(None, root))


def root_of(atom: Atom) -> str:
    assert atom.root
    return atom.root.name


def end_of(atom: Atom) -> str | None:
    return atom.end.name if atom.end else None


def terms_for(variables: Sequence[str], total: int) -> list[str]:
    """The variables, then as many junctions as make up the total."""
    return [*variables, *(f"{_JUNCTION}{variables[0]}#{n}" for n in range(len(variables), total))]


def is_junction(term: str) -> bool:
    return term.startswith(_JUNCTION)


def strength(atoms: Sequence[Atom], variables: Sequence[str]) -> tuple[int, list[bool], int]:
    """Higher for fewer open ends, then for placing earlier variables, then for fewer atoms."""
    roots = {root_of(atom) for atom in atoms}
    open_ends = sum(end_of(atom) == OPEN_TERM for atom in atoms)
    return -open_ends, [name in roots for name in variables], -len(atoms)


def written(atoms: Sequence[Atom], variables: Sequence[str]) -> Formula:
    """The canonical form, in which lists read from their first variable on."""
    spelled = canonical(atoms, variables)
    terms = (str(slot) for atom in spelled.values() for slot in (atom.root, atom.end) if slot)
    hidden = [term for term in dict.fromkeys(terms) if term not in (*variables, "null")]
    return Formula(tuple(spelled.values()), tuple(hidden))


def canonical(atoms: Sequence[Atom], variables: Sequence[str]) -> dict[Atom, Atom]:
    """Each atom in order, and how it reads once existentials are named as they appear."""
    chains = sorted(_chains(atoms, variables), key=lambda chain: _place(chain[0], variables))
    terms = {atom: (root_of(atom), _own_end(atom)) for chain in chains for atom in chain}
    hidden = [term for term in dict.fromkeys(sum(terms.values(), ())) if is_junction(term)]
    numbered = (name for n in count(1) if (name := f"t{n}") not in variables)
    lone = len(hidden) == 1 and "t" not in variables
    names = {NULL_TERM: "null", **dict(zip(hidden, ["t"] if lone else numbered, strict=False))}

    def slot(term: str) -> Slot:
        return Slot(None, names.get(term, term))

    return {
        atom: replace(atom, root=slot(root), end=atom.end and slot(end))
        for atom, (root, end) in terms.items()
    }


def _own_end(atom: Atom) -> str:
    end = end_of(atom) or NULL_TERM
    return _JUNCTION + root_of(atom) + end if end == OPEN_TERM else end


def _place(atom: Atom, variables: Sequence[str]) -> int:
    return variables.index(root_of(atom)) if root_of(atom) in variables else len(variables)


def _chains(atoms: Sequence[Atom], variables: Sequence[str]) -> list[list[Atom]]:
    """Runs in which each atom starts where the one before it ends."""
    ends = {end_of(atom) for atom in atoms if atom.end != atom.root}
    ordered = sorted(atoms, key=lambda atom: (root_of(atom) in ends, _place(atom, variables)))
    pending: dict[str | None, Atom] = {root_of(atom): atom for atom in ordered}
    chains: list[list[Atom]] = []
    while pending:
        chains.append([pending.pop(next(iter(pending)))])
        while (end := end_of(chains[-1][-1])) in pending:
            chains[-1].append(pending.pop(end))
    return chains
