"""From labelled heaps to what the trainer reads."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from corpora.heap_model.generated import LabelledHeap
from extractors.heap.abstraction import abstract
from extractors.heap.facts import FIRST_NAME_LABEL, VOCABULARY
from ggsnn.example import Example
from heapgnn.heap_shapes.grammar import ShapeGrammar

NAMES_HIDDEN, NAMES_SCRAMBLED, PIECES_DROPPED = 0.08, 0.17, 0.15


def examples(heaps: Iterable[LabelledHeap | None]) -> Iterator[Example]:
    """One for each distinct abstraction whose formula the grammar can spell."""
    seen = set()
    for heap in filter(None, heaps):
        abstraction = abstract(heap.family)
        if (key := hash((abstraction, heap.atoms))) in seen:
            continue
        seen.add(key)
        grammar = ShapeGrammar(abstraction)
        if (choices := grammar.spell(heap.atoms)) is not None:
            example = Example.build(grammar.graph, grammar, choices)
            if lessons := tuple(lesson for lesson in example.lessons if len(lesson.offered) > 1):
                yield replace(example, lessons=lessons)


def disguised(example: Example, rng: np.random.Generator) -> Example:
    """The example with its names hidden, scrambled, or short of a few pieces."""
    labels = example.graph.labels
    named = labels >= FIRST_NAME_LABEL
    draw = rng.random()
    if draw < NAMES_HIDDEN + NAMES_SCRAMBLED:
        hidden = named
    else:
        hidden = named & (rng.random(labels.shape) < PIECES_DROPPED)
        hidden |= named & (rng.random((len(labels), 1)) < PIECES_DROPPED / 2)
    noise = 0 if draw < NAMES_HIDDEN else rng.integers(FIRST_NAME_LABEL, VOCABULARY, labels.shape)
    return replace(example, graph=replace(example.graph, labels=np.where(hidden, noise, labels)))


def draw_from(
    pools: Sequence[Sequence[Example]], shares: Sequence[float], rng: np.random.Generator, size: int
) -> list[Example]:
    chosen = (pools[pool] for pool in rng.choice(len(pools), size, p=shares).tolist())
    return [disguised(pool[int(rng.integers(len(pool)))], rng) for pool in chosen]
