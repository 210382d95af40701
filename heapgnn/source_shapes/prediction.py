"""Decoding the structures of each slice, with the network's belief in each."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ggsnn.decode import Network, Prediction, decode
from ggsnn.graph import Graph
from heapgnn.report.records import Shape
from heapgnn.source_shapes.grammar import STOP, Clause, ShapeGrammar, clauses
from heapgnn.source_shapes.slices import Slice

_BEAM = 8
_NEARLY_CERTAIN = 0.999


class Claim(NamedTuple):
    """A structure, whatever the order in which its links were named."""

    cls: int
    shape: Shape
    links: frozenset[str]
    back_links: frozenset[str]


@dataclass(frozen=True)
class Guess:
    """A claim, and the clause of the likeliest sequence that makes it.

    Attributes:
        support: The probability of the sequences in the beam that make the claim.
        searched: The probability of all the sequences in the beam.
    """

    claim: Claim
    clause: Clause
    sequence: Prediction
    support: float
    searched: float

    @property
    def share(self) -> float:
        return self.support / self.searched

    def features(self) -> list[float]:
        """What the confidence is calibrated on."""
        share = min(self.share, _NEARLY_CERTAIN)
        return [math.log(share / (1 - share)), math.log(self.searched), 1.0]

    def confidence(self, calibration: Sequence[float]) -> float:
        return (
            1
            + math.tanh(
                math.fsum(map(math.prod, zip(calibration, self.features(), strict=True))) / 2
            )
        ) / 2


def predict(
    network: Network, families: Sequence[Slice], graphs: Sequence[Graph]
) -> list[list[Guess]]:
    """Most families stop at once. The rest get a beam, in which orders of links are pooled."""
    problems = [
        (graph, ShapeGrammar(family)) for family, graph in zip(families, graphs, strict=True)
    ]
    linked = [
        place
        for place, found in enumerate(decode(network, problems))
        if found and found[0].choices != (STOP,)
    ]
    guesses: list[list[Guess]] = [[] for _ in families]
    beams = decode(network, [problems[place] for place in linked], beam=_BEAM)
    for place, beam in zip(linked, beams, strict=True):
        guesses[place] = _best_reading(families[place], beam)
    return guesses


def _best_reading(family: Slice, beam: list[Prediction]) -> list[Guess]:
    readings = [_reading(family, found) for found in beam]
    pooled: dict[frozenset[Claim], float] = defaultdict(float)
    support: dict[Claim, float] = defaultdict(float)
    for reading, found in zip(readings, beam, strict=True):
        pooled[frozenset(reading)] += found.probability if reading else 0.0
        for claim in reading:
            support[claim] += found.probability
    best = max(range(len(beam)), key=lambda place: pooled[frozenset(readings[place])])
    searched = sum(found.probability for found in beam)
    return [
        Guess(claim, clause, beam[best], support[claim], searched)
        for claim, clause in readings[best].items()
    ]


def _reading(family: Slice, found: Prediction) -> dict[Claim, Clause]:
    """A later clause on a class must bring a field of its own, or it is only a rival guess."""
    reading = {}
    used: set[tuple[int, int]] = set()
    for clause in clauses(found.choices):
        fields = {(clause.cls, field) for field in clause.links + clause.back_links}
        if not fields <= used:
            reading[_claim(family, clause)] = clause
        used |= fields
    return reading


def _claim(family: Slice, clause: Clause) -> Claim:
    assert clause.shape is not None
    links, back_links = (
        frozenset(family.graph.nodes[node].name for node in group)
        for group in (clause.links, clause.back_links)
    )
    return Claim(clause.cls, clause.shape, links, back_links)
