"""Every tree is also a dag, so an atom that holds is still refused where a stricter one does."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from heapgnn.heap_shapes.checker import Verdict, check
from heapgnn.heap_shapes.formula import TREES, Atom
from heapgnn.report.records import Shape

_WITH_BACK_LINK = {
    Shape.LIST: Shape.DOUBLY_LINKED_LIST,
    Shape.CIRCULAR_LIST: Shape.CIRCULAR_DOUBLY_LINKED_LIST,
    Shape.BINARY_TREE: Shape.BINARY_TREE,
    Shape.TREE: Shape.TREE,
}
_BRANCHING = (Shape.TREE, Shape.SKIP_LIST, Shape.DAG, Shape.GRAPH)
MIN_EVIDENCE = 2  # One link that another happens to reverse shows nothing.


def is_proof(verdict: Verdict) -> bool:
    """Whether the atom holds, says something of the structure, and is the strictest that does."""
    substantial = verdict.edges > 0 and verdict.cover.strays < verdict.size
    return substantial and verdict.holds and stricter(verdict) is None


def stricter(verdict: Verdict) -> Verdict | None:
    """A stricter atom over the same links that holds too."""
    rivals = (check(atom, verdict.family) for atom in _rivals(verdict))
    return next((rival for rival in rivals if rival.holds), None)


def _rivals(verdict: Verdict) -> Iterator[Atom]:
    atom, family = verdict.atom, verdict.family
    scalar = not any(family.link(name).many for name in atom.links)
    if scalar and len(atom.links) == 1 and atom.shape in _BRANCHING:
        yield Atom(Shape.LIST, atom.links, root=atom.root)
        yield Atom(Shape.CIRCULAR_LIST, atom.links, root=atom.root)
    elif atom.shape is Shape.GRAPH:
        yield replace(atom, shape=Shape.DAG)
    elif atom.shape is Shape.DAG and np.bincount(verdict.cover.targets, minlength=1).max() <= 1:
        binary = scalar and len(atom.links) == 2
        yield replace(atom, shape=Shape.BINARY_TREE if binary else Shape.TREE)
    elif not atom.back_links and atom.shape in _WITH_BACK_LINK:
        for name, link in family.links.items():
            enough = len(link.sources) >= max(verdict.edges, MIN_EVIDENCE)
            if enough and name not in atom.links and (atom.shape in TREES or not link.many):
                yield replace(atom, shape=_WITH_BACK_LINK[atom.shape], back_links=(name,))
