"""A case as the engine's graph, and the sequence that the network emits for it.

The sequence is a store, then the update that it lacks, and so on until STOP.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from ggsnn.decode import Network, decode
from ggsnn.grammar import GRAPH, Choice, Prompt
from ggsnn.graph import Graph
from heapgnn.lint.links.cases import MOST_GAPS, MOST_WORDS, Sketch

STOP = Choice(GRAPH)
ANNOTATIONS = 2  # the store just chosen; the updates already named, and their fields
_MOST_FINDINGS = 3  # in one function


class Suspicion(NamedTuple):
    """`confidence` is the chance that the sequence does not stop before it."""

    gap: int
    confidence: float
    store_probability: float
    gap_probability: float


class Encoder:
    """A vertex's first columns are its words, so that training can hide them."""

    def __init__(self, vocabulary: Sequence[str]) -> None:
        self._ids = {label: number for number, label in enumerate(vocabulary, 1)}

    def encode(self, sketch: Sketch) -> Graph:
        count, ids = len(sketch.vertices), self._ids
        labels = np.zeros(
            (count, MOST_WORDS + max(len(v.facts) for v in sketch.vertices)), np.int64
        )
        for row, (words, facts) in zip(labels, sketch.vertices, strict=True):
            row[: len(words)] = [ids.get(f"'{word}", 0) for word in words]
            row[MOST_WORDS : MOST_WORDS + len(facts)] = [ids.get(fact, 0) for fact in facts]
        marks = np.zeros((count, ANNOTATIONS))
        return Graph.build(count, sketch.edges, annotations=marks, labels=labels)


def prompt(sketch: Sketch, choices: Sequence[Choice]) -> Prompt | None:
    """The grammar. Each field is named once in a function."""
    if STOP in choices:
        return None
    named = {choice.node for choice in choices[1::2]}
    fields = {gap.missing for gap in sketch.gaps if gap.vertex in named}
    gaps = [gap for gap in sketch.gaps if gap.missing not in fields]
    marks = np.zeros((len(sketch.vertices), ANNOTATIONS), np.float32)
    marks[[*named, *fields], 1] = 1
    offered = np.zeros((len(sketch.vertices), 1), bool)
    if len(choices) % 2:
        marks[store := choices[-1].node, 0] = 1
        offered[[gap.vertex for gap in gaps if gap.store == store]] = True
        return Prompt(offered, None, marks)
    offered[[gap.store for gap in gaps]] = True
    return Prompt(offered, np.ones(1, bool), marks)


def suspicions(
    network: Network, problems: Sequence[tuple[Sketch, Graph]], least: float
) -> list[list[Suspicion]]:
    """Greedy decoding, which goes on for as long as STOP is less likely than `1 - least`."""
    found: list[list[Suspicion]] = [[] for _ in problems]
    made: dict[int, tuple[Choice, ...]] = dict.fromkeys(range(len(problems)), ())
    for _ in range(_MOST_FINDINGS):
        stores, beliefs = {}, {}
        for number, odds in _next_step(network, problems, made):
            confidence = min([1 - odds.pop(STOP), *(each.confidence for each in found[number])])
            if odds and confidence >= least:
                store = max(odds, key=odds.__getitem__)
                stores[number], beliefs[number] = (*made[number], store), (confidence, odds[store])
        made = {}
        for number, odds in _next_step(network, problems, stores):
            gap = max(odds, key=odds.__getitem__)
            made[number] = (*stores[number], gap)
            found[number].append(Suspicion(gap.node, *beliefs[number], odds[gap]))
    return found


def _next_step(
    network: Network, problems: Sequence[tuple[Sketch, Graph]], made: dict[int, tuple[Choice, ...]]
) -> Iterator[tuple[int, dict[Choice, float]]]:
    """The probability of each choice that may follow those made."""

    def one_step(number: int, more: Sequence[Choice]) -> Prompt | None:
        return None if more else prompt(problems[number][0], made[number])

    asked = [(problems[number][1], partial(one_step, number)) for number in made]
    for number, beam in zip(made, decode(network, asked, beam=2 * MOST_GAPS), strict=True):
        yield number, {each.choices[0]: each.probability for each in beam}
