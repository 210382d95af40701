"""A case as the engine's graph, and the sequence that the network emits for it.

Each output is a gap, which names a store and the update that it lacks. STOP ends the sequence.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ggsnn.decode import Network, weigh
from ggsnn.grammar import GRAPH, Choice, Prompt
from ggsnn.graph import Graph
from heapgnn.lint.links.cases import MOST_WORDS, Sketch, Vertex

STOP = Choice(GRAPH)
_MOST_FINDINGS = 3  # in one function
_SURE = 0.999  # a prediction is never a proof
_SUREST = 50.0  # log-odds

Odds = dict[Choice, float]
"""The log-probability of each choice on offer."""


class Suspicion(NamedTuple):
    """`probability` is the network's own for this gap, and `confidence` is calibrated."""

    gap: int
    probability: float
    confidence: float


class Problem(NamedTuple):
    sketch: Sketch
    graph: Graph


class Calibration(NamedTuple):
    """From the odds among training's many mutants to those in real code."""

    slope: float
    shift: float

    def confidence(self, log_odds: float) -> float:
        return _SURE / (1 + math.exp(min(-self.slope * log_odds - self.shift, _SUREST)))


class Encoder:
    """A vertex's first columns are its words, so that training can hide them."""

    def __init__(self, vocabulary: Sequence[str]) -> None:
        self._ids = {label: number for number, label in enumerate(vocabulary, 1)}

    def problem(self, sketch: Sketch) -> Problem:
        rows = [[self._ids.get(label, 0) for label in labels(each)] for each in sketch.vertices]
        table = np.zeros((len(rows), max(map(len, rows))), np.int64)
        for row, ids in zip(table, rows, strict=True):
            row[: len(ids)] = ids
        marks = np.zeros((len(rows), 1))
        return Problem(
            sketch, Graph.build(len(rows), sketch.edges, annotations=marks, labels=table)
        )


def labels(vertex: Vertex) -> list[str]:
    words, facts, habit = vertex
    named = [f"'{word}" for word in words] + [""] * (MOST_WORDS - len(words))
    return [*named, *facts, *(f"{habit}: {fact}" for fact in facts if habit)]


def prompt(sketch: Sketch, choices: Sequence[Choice]) -> Prompt:
    """The grammar. Each field is named once in a function, and what was named is marked."""
    named = {choice.node for choice in choices}
    fields = {gap.missing for gap in sketch.gaps if gap.vertex in named}
    marks = np.zeros((len(sketch.vertices), 1), np.float32)
    marks[[*named, *fields]] = 1
    offered = np.zeros((len(sketch.vertices), 1), bool)
    offered[[gap.vertex for gap in sketch.gaps if gap.missing not in fields]] = True
    return Prompt(offered, np.ones(1, bool), marks)


def suspicions(
    network: Network, problems: Sequence[Problem], calibration: Calibration, least: float
) -> list[list[Suspicion]]:
    """Greedy decoding, which goes on for as long as a further fault is likelier than `least`."""
    found: list[list[Suspicion]] = [[] for _ in problems]
    going = list(range(len(problems)))
    for length in range(_MOST_FINDINGS):
        made = {number: [Choice(each.gap) for each in found[number]] for number in going}
        for number, odds in next_step(network, problems, made):
            confidence = calibration.confidence(log_odds_of_a_fault(odds))
            confidence = min([confidence, *(each.confidence for each in found[number])])
            del odds[STOP]
            if odds and confidence >= least:
                gap = max(odds, key=odds.__getitem__)
                found[number].append(Suspicion(gap.node, math.exp(odds[gap]), confidence))
        going = [number for number in going if len(found[number]) > length]
    return found


def log_odds_of_a_fault(odds: Odds) -> float:
    gaps = [score for choice, score in odds.items() if choice != STOP]
    return float(np.logaddexp.reduce(gaps, initial=-_SUREST)) - odds[STOP]


def next_step(
    network: Network, problems: Sequence[Problem], made: Mapping[int, Sequence[Choice]]
) -> Iterator[tuple[int, Odds]]:
    """For each problem in `made`, what may follow the choices made."""
    asked = [(problems[n].graph, prompt(problems[n].sketch, made[n])) for n in made]
    for number, (_, offer), scores in zip(made, asked, weigh(network, asked), strict=True):
        choices = (Choice(*each) for each in offer.offered.tolist())
        yield number, dict(zip(choices, scores.tolist(), strict=True))
