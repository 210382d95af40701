"""The network proposes and the checker proves: the beam widens until a formula passes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from extractors.heap.abstraction import Abstraction, abstract
from extractors.heap.links import Family
from ggsnn.decode import Network, decode
from heapgnn.heap_shapes.checker import Fault, Verdict, check
from heapgnn.heap_shapes.formula import Atom
from heapgnn.heap_shapes.grammar import ShapeGrammar
from heapgnn.heap_shapes.strictness import is_proof
from heapgnn.report.records import Shape, TraceStep
from heapgnn.siblings import own_packages

MODEL = Path(__file__).parent.parent / "models" / "heap_shapes.ggsnn"
BEAMS = (1, 8, 32)
SURE = 0.8
_LINKS_PER_FAULT, _MAX_FAULTS = 3, 1000
_DAMAGE = frozenset({Fault.BACK_LINK, Fault.CYCLE, Fault.SHARED, Fault.POINTER, Fault.OPEN_RING})


class Proposal(NamedTuple):
    """A formula as the network wrote it. With no atoms, it says that there is no structure."""

    atoms: tuple[Atom, ...]
    probability: float
    trace: tuple[TraceStep, ...]


_NOTHING = Proposal((), 1.0, ())


@dataclass(frozen=True)
class Reading:
    """What a family is.

    Attributes:
        intended: The verdicts on the network's `first` proposal. A damaged structure fails them.
        proved: Those on `proposal`, the likeliest formula that the checker passes.
    """

    intended: tuple[Verdict, ...]
    first: Proposal
    proved: tuple[Verdict, ...]
    proposal: Proposal

    @property
    def confidence(self) -> float:
        return self.first.probability

    @cached_property
    def is_damaged(self) -> bool:
        """Whether this one state shows damage: the intent is plain, and most links keep to it."""
        broken = [verdict for verdict in self.intended if not verdict.holds]
        return bool(broken) and self.confidence >= SURE and all(map(_nearly_holds, broken))


def _nearly_holds(verdict: Verdict) -> bool:
    most = min(max(verdict.edges // _LINKS_PER_FAULT, 1), _MAX_FAULTS)
    faults = list(islice(verdict.violations(), most + 1))
    return len(faults) <= most and all(violation.fault in _DAMAGE for violation in faults)


@cache
def shipped_network() -> Network:
    with own_packages():
        from ggsnn.runtime import Runtime  # onnxruntime is slow to import

    return Runtime(MODEL)


def read(family: Family, network: Network | None = None) -> Reading:
    """Name a family. One with no link in use has no shape to name."""
    verdict = cache(lambda atom: check(atom, family))
    proves = cache(lambda atom: is_proof(verdict(atom)))
    candidates = proposals(family, network)
    first = next(candidates, _NOTHING)
    intended = tuple(map(verdict, first.atoms))
    for proposal in chain([first], candidates) if first.atoms else ():
        atoms = proposal.atoms
        # A wider beam may mend an atom. One that it adds is a cross link that happens to pass.
        if 0 < len(atoms) <= len(first.atoms) and _are_distinct(atoms) and all(map(proves, atoms)):
            return Reading(intended, first, tuple(map(verdict, atoms)), proposal)
    return Reading(intended, first, (), first)


def _are_distinct(atoms: tuple[Atom, ...]) -> bool:
    """Whether each later atom brings a field of its own, and so is no rival guess."""
    seen: set[str] = set()
    for atom in atoms:
        if seen.issuperset(atom.fields):
            return False
        seen.update(atom.fields)
    return True


def proposals(family: Family, network: Network | None = None) -> Iterator[Proposal]:
    """The network's formulas, unchecked and likeliest first. Later ones cost wider beams."""
    if not any(len(link.sources) for link in family.links.values()):
        return
    abstraction, network = abstract(family), network or shipped_network()
    seen = set()
    for beam in BEAMS:
        for proposal in _decoded(abstraction, network, beam):
            if proposal.atoms not in seen:
                seen.add(proposal.atoms)
                yield proposal
    # The network gave the other shapes no chance, so it is asked only for their links.
    forced = chain.from_iterable(_decoded(abstraction, network, 2, shape) for shape in Shape)
    for proposal in sorted(forced, key=lambda each: -each.probability):
        yield proposal._replace(probability=0.0)


def proposals_of(shape: Shape, family: Family) -> tuple[Proposal, ...]:
    """The links, root and last node that the network would give a shape that it is told."""
    return _decoded(abstract(family), shipped_network(), BEAMS[1], shape)


def _decode(
    abstraction: Abstraction, network: Network, beam: int, shape: Shape | None = None
) -> tuple[Proposal, ...]:
    grammar = (
        ShapeGrammar(abstraction, [shape], range(1, 2)) if shape else ShapeGrammar(abstraction)
    )
    return tuple(
        Proposal(
            grammar.atoms(each.choices),
            each.probability,
            grammar.trace(each.choices, each.probabilities),
        )
        for each in decode(network, [(grammar.graph, grammar)], beam=beam)[0]
    )


_decoded: Callable[..., tuple[Proposal, ...]] = lru_cache(maxsize=2048)(_decode)
