"""Checks a family against a shape that the user names. The network only supplies the fields."""

from collections.abc import Iterator
from dataclasses import replace

from extractors.heap.links import Family
from heapgnn.heap_shapes.checker import Verdict, check
from heapgnn.heap_shapes.formula import CHAINS, Atom
from heapgnn.heap_shapes.grammar import takes
from heapgnn.heap_shapes.search import Reading, proposals_of
from heapgnn.report.records import Shape

# A wider beam would find some way to call a broken structure sound, such as ignoring its tail.
_RIVAL_ODDS = 0.25


def demanded(shape: Shape, family: Family, reading: Reading) -> Verdict | None:
    """The verdict on `shape` over the family's main links, or None where they cannot have it."""
    verdicts = [check(atom, family) for atom in _atoms(shape, family, reading)]
    return next((verdict for verdict in verdicts if verdict.holds), next(iter(verdicts), None))


def _atoms(shape: Shape, family: Family, reading: Reading) -> Iterator[Atom]:
    atoms = [replace(verdict.atom, nested=()) for verdict in reading.intended]
    named = [atom for atom in atoms if atom.shape is shape]
    for atom in named or atoms[:1]:
        if recast := _recast(atom, shape, family):
            yield recast
            if not named:
                return
    # The links of the main structure must all count, or any tree would pass for a list.
    main = {name for atom in (named or atoms)[:1] for name in atom.followed}
    main = {name for name in main if len(family.link(name).sources)}
    fitting = [
        each
        for each in proposals_of(shape, family)
        if main <= {*each.atoms[0].fields} and takes(shape, each.atoms[0], family)
    ]
    for proposal in fitting:
        if proposal.probability >= _RIVAL_ODDS * fitting[0].probability:
            yield replace(proposal.atoms[0], nested=())


def _recast(atom: Atom, shape: Shape, family: Family) -> Atom | None:
    """The same links under another shape, as a doubly linked list is also a list."""
    atom = replace(atom, shape=shape, last=atom.last if shape in CHAINS else None)
    options = (
        atom,
        replace(atom, links=atom.followed, back_links=()),
        Atom(shape, (), atom.back_links or atom.links),
    )
    return next((option for option in options if takes(shape, option, family)), None)
