"""A graph with the sequence that a model should emit for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from ggsnn.grammar import Choice, Grammar
from ggsnn.graph import Floats, Graph, Ints


@dataclass(frozen=True, eq=False)
class Lesson:
    """One output step of an example.

    Attributes:
        offered: [M, 2] the choices that the grammar allows.
        right: [M] 1 for each of those that is right.
    """

    annotations: Floats
    offered: Ints
    right: Floats


@dataclass(frozen=True, eq=False)
class Example:
    graph: Graph
    focused: Graph
    lessons: tuple[Lesson, ...]
    weight: float = 1.0

    @classmethod
    def build(
        cls,
        graph: Graph,
        grammar: Grammar,
        answer: Sequence[Choice | list[Choice]],
        weight: float = 1.0,
    ) -> Self:
        """Walk the grammar along `answer`.

        Where a step has several right choices, give them as a list: any of them earns full
        credit, and the walk follows the first.
        """
        focused = graph.focused()
        made: list[Choice] = []
        lessons = []
        for step in answer:
            choices = step if isinstance(step, list) else [step]
            prompt = grammar(tuple(made))
            if prompt is None:
                raise ValueError(f"the grammar ends after {made}, before the answer does")
            offered = prompt.offered
            matches = (offered[:, None] == np.array(choices)).all(axis=2)
            if not matches.any(axis=0).all():
                raise ValueError(f"the grammar does not allow {step} after {made}")
            annotations = focused.annotations if prompt.annotations is None else prompt.annotations
            lessons.append(Lesson(annotations, offered, matches.any(axis=1).astype(np.float32)))
            made.append(choices[0])
        if not lessons:
            raise ValueError("an answer needs at least one choice")
        return cls(graph, focused, tuple(lessons), weight)
