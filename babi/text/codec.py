"""Questions as the engine's graphs and grammars, and its choices as words again."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from babi.text.conversion import convert
from babi.text.lexicon import Lexicon
from babi.text.reader import Question
from ggsnn.example import Example
from ggsnn.grammar import GRAPH, Choice, Prompt
from ggsnn.graph import Graph

_END = ""  # graph class 0 ends an answer
_Key = TypeVar("_Key", bound=Hashable)


@dataclass(frozen=True, eq=False)
class Problem:
    """A question as the engine meets it.

    Attributes:
        choices: the choice that says each word on offer.
        lengths: how many words an answer may have.
    """

    graph: Graph
    choices: dict[str, Choice]
    lengths: range

    def grammar(self, made: Sequence[Choice]) -> Prompt | None:
        """Annotations give every node the step's number, and mark the things said so far."""
        if len(made) == self.lengths[-1] or self.choices[_END] in made:
            return None
        annotations = self.graph.annotations.copy()
        annotations[[choice.node for choice in made if choice.node != GRAPH], 0] = 1
        if made:
            annotations[:, len(made)] = 1
        nodes = np.zeros((self.graph.nodes, 1), bool)
        nodes[[choice.node for choice in self.choices.values() if choice.node != GRAPH]] = True
        classes = np.ones(sum(choice.node == GRAPH for choice in self.choices.values()), bool)
        classes[0] = len(made) in self.lengths
        return Prompt(nodes, classes, annotations)

    def example(self, answer: Sequence[str]) -> Example | None:
        """The lesson in giving this answer, or None where the grammar cannot give it."""
        if len(answer) not in self.lengths or not self.choices.keys() >= set(answer):
            return None
        words = [*answer, _END][: self.lengths[-1]]
        return Example.build(self.graph, self.grammar, [self.choices[word] for word in words])

    def words(self, made: Sequence[Choice]) -> tuple[str, ...]:
        said = {choice: word for word, choice in self.choices.items()}
        return tuple(said[choice] for choice in made if said[choice] != _END)


class Codec:
    """Numbers the labels, edge types and answers that occur in the training questions.

    An answer word that its story always mentions as a thing is given by selecting that thing's
    node. Any other is a class of the whole graph.
    """

    def __init__(
        self, questions: Sequence[Question], lexicon: Lexicon, named: Collection[int]
    ) -> None:
        self.lexicon, self.named = lexicon, named
        graphs = [convert(question, lexicon, named) for question in questions]
        self.labels = _number((x for g in graphs for row in g.labels for x in row), start=1)
        self.edge_types = _number(kind for graph in graphs for _, kind, _ in graph.edges)
        answered = [(w, g) for q, g in zip(questions, graphs, strict=True) for w in q.answer]
        self.classes = _number([_END, *(w for w, graph in answered if w not in graph.things)])
        self.selected = {lexicon.things[word] for word, _ in answered if word not in self.classes}
        lengths = [len(question.answer) for question in questions]
        self.lengths = range(min(lengths), max(lengths) + 1)

    def encode(self, question: Question) -> Problem:
        """Labels and edge types that training never saw are left out."""
        rows, links, things = convert(question, self.lexicon, self.named)
        labels = np.zeros((len(rows), max(map(len, rows))), np.int64)
        for node, row in enumerate(rows):
            labels[node, : len(row)] = [self.labels.get(label, 0) for label in row]
        edges = [(a, self.edge_types[kind], b) for a, kind, b in links if kind in self.edge_types]
        annotations = np.zeros((len(rows), self.lengths[-1]))
        graph = Graph.build(len(rows), edges, annotations=annotations, labels=labels)
        choices = {
            term: Choice(node)
            for term, node in things.items()
            if self.lexicon.things[term] in self.selected
        }
        choices |= {word: Choice(GRAPH, label) for word, label in self.classes.items()}
        return Problem(graph, choices, self.lengths)


def _number(keys: Iterable[_Key], start: int = 0) -> dict[_Key, int]:
    return {key: number for number, key in enumerate(dict.fromkeys(keys), start)}
