"""From the heaps of a line's visits to the formula that holds in them all."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from extractors.heap.arrays import components
from extractors.heap.snapshot import NULL, Snapshot
from heapgnn.heap_shapes.formula import Atom, Formula
from heapgnn.heap_shapes.search import Proposal
from heapgnn.invariants import facts
from heapgnn.invariants.proof import Model, models_of
from heapgnn.invariants.readings import Reading, readings
from heapgnn.invariants.search import strongest_proved
from heapgnn.invariants.states import Kind, State, always_null, kinds_in
from heapgnn.invariants.terms import Links, canonical, root_of, written
from heapgnn.report.records import Shape, TraceStep


@dataclass
class Inference:
    """Attributes:
    unproved: The variables of whose cells no proposal held.
    unsteady: Those that are not always bound to a node or null.
    confidence: The probability that the network gave the formula.
    """

    formula: Formula = field(default_factory=lambda: Formula(()))
    facts: list[str] = field(default_factory=list)
    unproved: list[str] = field(default_factory=list)
    unsteady: list[str] = field(default_factory=list)
    has_nil: bool = False
    confidence: float = 1.0
    trace: list[TraceStep] = field(default_factory=list)


class _Part(NamedTuple):
    """Variables whose cells no others reach, and what was proved of them."""

    variables: list[str]
    states: list[State]
    models: list[Model]
    proposal: Proposal | None


def infer(snapshots: Sequence[Snapshot], favoured: Collection[str] = ()) -> Inference:
    """`favoured` variables are placed in the formula first, where not all can be."""
    result = Inference()
    parts: list[_Part] = []
    names: list[str] = []
    for kind in kinds_in(snapshots):
        alias_of = facts.aliases(kind.states, kind.variables)
        variables = [name for name in kind.variables if name not in alias_of]
        wanted = {alias_of.get(name, name) for name in favoured}
        reading, own = _best_reading(kind, variables, wanted)
        parts += own
        names += kind.variables
        result.facts += facts.comparisons(kind.states, variables)
        result.facts += facts.equalities(kind.states, alias_of)
        fields = (*reading.links.chain, *reading.links.branches, *reading.back_links)
        result.facts += facts.neighbours(kind.states, variables, fields)
        result.unsteady += kind.unsteady
        result.has_nil |= kind.has_nil

    proposals = [part.proposal for part in parts if part.proposal]
    atoms = [atom for proposal in proposals for atom in proposal.atoms]
    result.formula = written(atoms, names)
    result.facts += [f"{name} = null" for name in always_null(snapshots)]
    spelling = canonical(atoms, names)
    result.facts += [fact for part in parts for fact in _memberships(part, spelling)]
    result.unproved = [name for part in parts if not part.proposal for name in part.variables]
    result.confidence = math.prod(proposal.probability for proposal in proposals)
    result.trace = [step for proposal in proposals for step in proposal.trace]
    return result


def _best_reading(
    kind: Kind, variables: list[str], favoured: Collection[str]
) -> tuple[Reading, list[_Part]]:
    """The first under which everything is proved, or else the likeliest."""
    tried = []
    for reading in readings(kind) if variables else ():
        groups = _independent(kind.states, variables, reading.links)
        tried.append((reading, [_prove(kind.states, names, reading, favoured) for names in groups]))
        if all(part.proposal for part in tried[-1][1]):
            return tried[-1]
    return tried[0] if tried else (Reading(Links()), [_Part(variables, kind.states, [], None)])


def _independent(states: Sequence[State], variables: list[str], links: Links) -> list[list[str]]:
    """Groups whose cells never meet. Their formulas conjoin, so each is found by itself."""
    pairs = set()
    for family, values in states:
        component = components(family.size, *family.edges(links.chain + links.branches))
        first_in: dict[int, int] = {}
        for index, name in enumerate(variables):
            if values[name] != NULL:
                pairs.add((index, first_in.setdefault(int(component[values[name]]), index)))
    group = components(len(variables), *np.array(list(pairs)).T)
    return [[variables[index] for index in np.flatnonzero(group == g)] for g in np.unique(group)]


def _prove(
    states: list[State], variables: list[str], reading: Reading, favoured: Collection[str]
) -> _Part:
    def priority(name: str) -> tuple[bool, bool, int]:
        nulls = sum(state.values[name] == NULL for state in states)
        return name not in favoured, "." in name, nulls

    ranked = sorted(variables, key=priority)
    models = models_of(states, ranked, reading.links)
    proposal = strongest_proved(models, ranked, reading.links)
    if proposal and reading.back_links:
        proposal = proposal._replace(atoms=_with_back_links(proposal.atoms, reading, models))
    return _Part(variables, states, models, proposal)


def _with_back_links(
    atoms: tuple[Atom, ...], reading: Reading, models: Sequence[Model]
) -> tuple[Atom, ...]:
    """Each atom takes the back links if they answer its links in every heap."""
    for index, atom in enumerate(atoms):
        shape = Shape.DOUBLY_LINKED_LIST if atom.end else atom.shape
        doubled = replace(atom, shape=shape, back_links=reading.back_links)
        stronger = (*atoms[:index], doubled, *atoms[index + 1 :])
        if all(model.footprints(stronger) for model in models):
            atoms = stronger
    return atoms


def _memberships(part: _Part, spelling: dict[Atom, Atom]) -> Iterator[str]:
    """Where the variables that the formula does not place point."""
    atoms = part.proposal.atoms if part.proposal else ()
    inside = [name for name in part.variables if name not in map(root_of, atoms)]
    if not (atoms and inside):
        return
    footprints = [model.footprints(atoms) or {} for model in part.models]
    for name in inside:
        homes = {
            atom
            for state, cells in zip(part.states, footprints, strict=True)
            for atom in cells
            if state.values[name] in cells[atom]
        }
        where = " * ".join(spelling[a].text(fields=False) for a in spelling if a in homes)
        yield facts.unless_null(part.states, name, f"{name} ∈ {where}")
