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
from heapgnn.lint.links.network import STOP, Encoder, labels, prompt

_LEAST_FILES = {False: 4, True: 10}  # that show a fact, or a word
_NAMES_HIDDEN = 0.2
_FACTS_HIDDEN = 0.1
# How often an example is drawn: by where its code comes from, times what kind it is.
_GROUP_WEIGHTS = {"generated": 1.0, "programs": 1.0, "packages": 1.5, "released": 0.5}
_KIND_WEIGHTS = {"sound": 1.0, "harmless": 0.5, "damaged": 1.0, "real": 4.0}
_KIND_WEIGHTS |= {"unclear": 0.3, "presumed": 0.5}
_OTHER_OPERATORS = 0.5  # beside a drop


def vocabulary(groups: Mapping[str, Sequence[Sample]]) -> list[str]:
    files = defaultdict(set)
    for sample in (sample for group in groups.values() for sample in group):
        vertices = sample.sketch.vertices if sample.sketch else ()
        for label in {label for vertex in vertices for label in labels(vertex) if label}:
            files[label].add(sample.file)
    return sorted(each for each in files if len(files[each]) >= _LEAST_FILES[each[0] == "'"])


class Teacher:
    """Draws batches. A fault for which the graph has no gap teaches nothing."""

    def __init__(self, groups: Mapping[str, Sequence[Sample]], encoder: Encoder) -> None:
        self.tally: Counter[tuple[str, str]] = Counter()
        self._examples = []
        weights = []
        for group, samples in groups.items():
            for kind, _, _, sketch, answer, operator in samples:
                if sketch and (answer or kind in ("sound", "harmless")):
                    self._examples.append(_example(sketch, answer, encoder))
                    self.tally[group, kind] += 1
                    weight = _GROUP_WEIGHTS[group] * _KIND_WEIGHTS[kind]
                    weights.append(weight * (1 if operator in ("", "drop") else _OTHER_OPERATORS))
        self._odds = np.array(weights) / sum(weights)

    def __call__(self, random: np.random.Generator, size: int) -> list[Example]:
        drawn = random.choice(len(self._examples), size, p=self._odds)
        return [_blurred(self._examples[number], random) for number in drawn]


def _example(sketch: Sketch, answer: list[list[int]], encoder: Encoder) -> Example:
    """Any gap of a fault that is still unnamed is right."""
    steps: list[Choice | list[Choice]] = []
    made: list[Choice] = []
    for turn in range(len(answer)):
        offered = prompt(sketch, made).offered[:, 0]
        if right := [Choice(gap) for gaps in answer[turn:] for gap in gaps if gap in offered]:
            steps.append(right)
            made.append(right[0])
    return Example.build(encoder.problem(sketch).graph, partial(prompt, sketch), [*steps, STOP])


def _blurred(example: Example, random: np.random.Generator) -> Example:
    table = example.graph.labels
    table = table * (random.random(table.shape, np.float32) >= _FACTS_HIDDEN)
    if random.random() < _NAMES_HIDDEN:
        table[:, :MOST_WORDS] = 0
    return replace(example, graph=replace(example.graph, labels=table))
