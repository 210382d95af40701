"""The network proposes from a few heaps, and the checker proves on them all."""

from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

from ggsnn.decode import Network, decode
from heapgnn.heap_shapes.formula import Atom
from heapgnn.heap_shapes.search import Proposal
from heapgnn.invariants.grammar import FormulaGrammar
from heapgnn.invariants.proof import Model
from heapgnn.invariants.skeleton import MOST_HEAPS, most_telling
from heapgnn.invariants.terms import Links, root_of, strength

MODEL = Path(__file__).parent.parent / "models" / "formulas.ggsnn"
BEAMS = (8, 32, 128)


@cache
def shipped_network() -> Network:
    from ggsnn.runtime import Runtime  # onnxruntime is slow to import

    return Runtime(MODEL)


def strongest_proved(
    models: Sequence[Model], variables: Sequence[str], links: Links
) -> Proposal | None:
    """The strongest of the network's proposals that holds in every model.

    Args:
        variables: Where not all can be placed, the earlier are preferred.
    """
    search = _Search(list(models), variables, links)
    best = next(filter(None, map(search.attempt, BEAMS)), None)
    if best is None:
        return None
    for index, name in enumerate(variables):
        # Where the network left one out, ask how it would place it if it had to: beside all the
        # others, and failing that at the cost of later ones.
        for others in (variables, variables[:index]):
            placed = {root_of(atom) for atom in best.atoms}
            if name not in placed:
                required = {name, *placed.intersection(others)}
                best = search.attempt(BEAMS[0], required, to_beat=best) or best
    return best


class _Search:
    def __init__(self, models: list[Model], variables: Sequence[str], links: Links) -> None:
        self._models = models
        self._variables = variables
        self._links = links
        self._read = most_telling(model.skeleton for model in models)

    def attempt(
        self, beam: int, required: Collection[str] = (), to_beat: Proposal | None = None
    ) -> Proposal | None:
        grammar = FormulaGrammar(self._variables, self._read, self._links, required)
        proposals = [
            Proposal(grammar.atoms(each.choices), each.probability, grammar.trace(each))
            for each in decode(shipped_network(), [(grammar.graph, grammar)], beam=beam)[0]
        ]
        for proposal in sorted(proposals, key=self._strength, reverse=True):
            if to_beat and self._strength(proposal) <= self._strength(to_beat):
                break
            counterexample = self._counterexample(proposal.atoms)
            if counterexample is None:
                return proposal
            if proposal is proposals[0] and counterexample.skeleton not in self._read:
                self._read = [counterexample.skeleton, *self._read][:MOST_HEAPS]
        return None

    def _strength(self, proposal: Proposal) -> tuple[int, list[bool], int]:
        return strength(proposal.atoms, self._variables)

    def _counterexample(self, atoms: Sequence[Atom]) -> Model | None:
        for index, model in enumerate(self._models):
            if model.footprints(atoms) is None:
                # What refutes one proposal is likely to refute the next.
                self._models.insert(0, self._models.pop(index))
                return model
        return None
