"""The formulas of the paper's verification experiment, regenerated from its rules."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations, product
from random import Random

from corpora.formula_model.heaps import LINKS, Ends, Heap, satisfying
from heapgnn.heap_shapes.formula import Atom, Formula
from heapgnn.invariants.terms import NULL_TERM, terms_for, written

VARIABLES = ("x", "y", "z")
HEAPS_AT_ONCE = 6
GROUPS = 83  # of each formula, which makes the paper's 498 heaps
SHARES = {"train": 0.6, "validation": 0.2, "test": 0.2}
_EMPTINESS = 0.2
_LONGEST = 10


def atoms_of(ends: Ends) -> list[Atom]:
    return [LINKS.segment(term, end) if end else LINKS.tree(term) for term, end in ends.items()]


def formula_of(ends: Ends) -> Formula:
    return written(atoms_of(ends), VARIABLES)


def formulas() -> Iterator[Ends]:
    """Each variable is null, a list to null or to a variable, a cycle, a lasso or a tree.

    A list to a null variable is a list to null, and is left out, as is the formula of no atoms.
    """
    junctions = terms_for(VARIABLES, 2 * len(VARIABLES))[len(VARIABLES) :]
    options: list[list[Ends]] = [
        [
            {},
            {name: None},
            {name: junction, junction: junction},
            *({name: end} for end in (NULL_TERM, *VARIABLES)),
        ]
        for name, junction in zip(VARIABLES, junctions, strict=True)
    ]
    for parts in product(*options):
        ends = {term: end for part in parts for term, end in part.items()}
        if ends and all(end in (None, NULL_TERM, *ends) for end in ends.values()):
            yield ends


def pattern(atoms: Sequence[Atom], variables: Sequence[str]) -> str:
    """What a formula of up to three variables has in common with all its renamings."""

    def spelled(order: Sequence[str]) -> str:
        names = dict(zip(order, VARIABLES, strict=False))
        atoms_in_order = written(atoms, order).atoms
        return " ".join(a.text(lambda s: names.get(s.name, s.name)) for a in atoms_in_order)

    roots = [name for name in variables if any(str(atom.root) == name for atom in atoms)]
    return min(map(spelled, permutations(roots)))


@cache
def splits() -> dict[str, list[Ends]]:
    """6:2:2 by formula. The network never sees a name, so renamings go into one split."""
    groups: dict[str, list[Ends]] = {}
    for ends in formulas():
        groups.setdefault(pattern(atoms_of(ends), VARIABLES), []).append(ends)
    shuffled = list(groups.values())
    Random(0).shuffle(shuffled)
    found: dict[str, list[Ends]] = {name: [] for name in SHARES}
    for group in shuffled:
        found[min(SHARES, key=lambda name: len(found[name]) / SHARES[name])] += group
    return found


@cache
def held_out_patterns() -> frozenset[str]:
    held_out = splits()["validation"] + splits()["test"]
    return frozenset(pattern(atoms_of(ends), VARIABLES) for ends in held_out)


def heaps_of(ends: Ends, rng: Random) -> list[Heap]:
    return [satisfying(ends, rng, _EMPTINESS, _LONGEST) for _ in range(HEAPS_AT_ONCE)]
