"""Turns samples into the examples of a training run."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from corpora.link_model.samples import Sample
from ggsnn.example import Example
from ggsnn.grammar import Choice
from heapgnn.lint.links.cases import MOST_WORDS, Sketch
from heapgnn.lint.links.network import STOP, Encoder, prompt

_LEAST_FILES = {False: 3, True: 12}  # that show a fact, or a word
_NAMES_HIDDEN = 0.3
# The share of each batch, by the source of the code and what became of the mutant.
_SHARES = {
    ("generated", "sound"): 14,
    ("programs", "sound"): 11,
    ("packages", "sound"): 24,
    ("released", "sound"): 12,
    ("generated", "damaged"): 13,
    ("programs", "damaged"): 7,
    ("packages", "damaged"): 11,
    ("generated", "harmless"): 2,
    ("programs", "harmless"): 1,
    ("packages", "harmless"): 1,
}


def vocabulary(groups: Mapping[str, Sequence[Sample]]) -> list[str]:
    files = defaultdict(set)
    for sample in (sample for group in groups.values() for sample in group):
        for words, facts in sample.sketch.vertices if sample.sketch else ():
            for label in (*(f"'{word}" for word in words), *facts):
                files[label].add(sample.file)
    return sorted(each for each in files if len(files[each]) >= _LEAST_FILES[each[0] == "'"])


class Teacher:
    """Draws batches. A mutant whose graph has no gap for the dropped field teaches nothing."""

    def __init__(self, groups: Mapping[str, Sequence[Sample]], encoder: Encoder) -> None:
        self.tally: Counter[tuple[str, str]] = Counter()
        self._examples = []
        kinds = []
        for group, samples in groups.items():
            for sample in samples:
                kind = (group, sample.kind)
                is_taught = kind in _SHARES and (sample.answer or sample.kind != "damaged")
                if sample.sketch and is_taught:
                    self._examples.append(_example(sample.sketch, sample.answer, encoder))
                    kinds.append(kind)
        self.tally.update(kinds)
        odds = np.array([_SHARES[kind] / self.tally[kind] for kind in kinds])
        self._odds = odds / odds.sum()

    def __call__(self, random: np.random.Generator, size: int) -> list[Example]:
        drawn = (self._examples[n] for n in random.choice(len(self._examples), size, p=self._odds))
        return [_nameless(each) if random.random() < _NAMES_HIDDEN else each for each in drawn]


def _example(sketch: Sketch, answer: list[list[int]], encoder: Encoder) -> Example:
    steps: list[Choice | list[Choice]] = []
    for missing in answer:
        gaps = [gap for gap in sketch.gaps if gap.vertex in missing]
        steps.append([Choice(store) for store in dict.fromkeys(gap.store for gap in gaps)])
        steps.append([Choice(gap.vertex) for gap in gaps if gap.store == gaps[0].store])
    if len(answer) > 1:  # Either may be named first.
        steps[0] = list(dict.fromkeys(choice for step in steps[::2] for choice in step))
    return Example.build(encoder.encode(sketch), partial(prompt, sketch), [*steps, STOP])


def _nameless(example: Example) -> Example:
    labels = example.graph.labels.copy()
    labels[:, :MOST_WORDS] = 0
    return replace(example, graph=replace(example.graph, labels=labels))
