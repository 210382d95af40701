"""The network proposes and the checker proves: the beam widens until a formula passes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from extractors.heap.abstraction import Abstraction, abstract
from extractors.heap.links import Family
from ggsnn.decode import Network, Prediction, decode, widen
from heapgnn.heap_shapes.checker import Verdict, check
from heapgnn.heap_shapes.formula import Atom
from heapgnn.heap_shapes.grammar import SHAPES, ShapeGrammar
from heapgnn.heap_shapes.strictness import is_proof
from heapgnn.report.records import TraceStep

MODEL = Path(__file__).parent.parent / "models" / "heap_shapes.ggsnn"
BEAMS = (1, 8, 32)


class Proposal(NamedTuple):
    """A formula as the network wrote it. With no atoms, it says that there is no structure."""

    atoms: tuple[Atom, ...]
    probability: float
    trace: tuple[TraceStep, ...]


@dataclass(frozen=True)
class Reading:
    """What a family is.

    Attributes:
        intended: The network's first proposal. In a damaged structure it has counterexamples.
        confidence: The probability of `intended`.
        proved: The likeliest formula that the checker passes.
        proposal: Where `proved` came from.
    """

    intended: tuple[Verdict, ...]
    confidence: float
    proved: tuple[Verdict, ...]
    proposal: Proposal


@cache
def shipped_network() -> Network:
    from ggsnn.runtime import Runtime  # onnxruntime is slow to import

    return Runtime(MODEL)


def read(family: Family, network: Network | None = None) -> Reading:
    """Name a family. One with no link in use has no shape to name."""
    verdict = cache(lambda atom: check(atom, family))
    candidates = proposals(family, network)
    first = next(candidates, _NOTHING)
    intended = tuple(map(verdict, first.atoms))
    if first.atoms:
        for proposal in chain([first], candidates):
            atoms = proposal.atoms
            if atoms and _are_distinct(atoms) and all(is_proof(verdict(a)) for a in atoms):
                return Reading(intended, first.probability, tuple(map(verdict, atoms)), proposal)
    return Reading(intended, first.probability, (), first)


def proposals(family: Family, network: Network | None = None) -> Iterator[Proposal]:
    """The network's formulas, unchecked and likeliest first. Later ones cost wider beams."""
    if any(len(link.sources) for link in family.links.values()):
        abstraction = abstract(family)
        yield from _remembered(
            _Question(abstraction.key, network or shipped_network(), abstraction)
        )


_NOTHING = Proposal((), 1.0, ())


def _are_distinct(atoms: tuple[Atom, ...]) -> bool:
    """Whether each later atom brings a field of its own, and so is no rival guess."""
    seen: set[str] = set()
    for atom in atoms:
        if seen.issuperset(atom.fields):
            return False
        seen.update(atom.fields)
    return True


@dataclass(frozen=True)
class _Question:
    key: tuple[object, ...]
    network: Network
    abstraction: Abstraction = field(compare=False)


class _Answers:
    """Proposals that are decoded once, however many families ask for them."""

    def __init__(self, source: Iterator[Proposal]) -> None:
        self._source = source
        self._known: list[Proposal] = []

    def __iter__(self) -> Iterator[Proposal]:
        for index in count():
            if index == len(self._known):
                if (proposal := next(self._source, None)) is None:
                    return
                self._known.append(proposal)
            yield self._known[index]


@lru_cache(maxsize=1024)
def _remembered(question: _Question) -> _Answers:
    return _Answers(_decoded(question.abstraction, question.network))


def _decoded(abstraction: Abstraction, network: Network) -> Iterator[Proposal]:
    grammar = ShapeGrammar(abstraction)
    for prediction in widen(network, grammar.graph, grammar, beams=BEAMS):
        yield _proposal(grammar, prediction, prediction.probability)
    # The network gave these shapes no chance, so it is asked only for their links.
    grammars = [ShapeGrammar(abstraction, [shape], atoms=range(1, 2)) for shape in SHAPES]
    forced = decode(network, [(grammar.graph, grammar) for grammar in grammars], beam=2)
    for prediction in sorted(chain(*forced), key=lambda each: -each.log_probability):
        yield _proposal(grammars[0], prediction, 0.0)


def _proposal(grammar: ShapeGrammar, prediction: Prediction, probability: float) -> Proposal:
    trace = grammar.trace(prediction.choices, prediction.probabilities)
    return Proposal(grammar.atoms(prediction.choices), probability, trace)
