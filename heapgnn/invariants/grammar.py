"""Several heaps as one graph, and the sequences that spell a formula over their variables.

Each term in turn is made active and classed `ls`, `tree` or `none`. Then each list selects its
end. A term is one node that points into every heap, so its score is a vote of them all.
"""

from collections.abc import Collection, Sequence
from enum import IntEnum, auto

import numpy as np

from extractors.heap.snapshot import NULL
from ggsnn.decode import Prediction
from ggsnn.grammar import GRAPH, Choice, Prompt
from ggsnn.graph import Graph
from heapgnn.heap_shapes.formula import Atom
from heapgnn.invariants.skeleton import Skeleton
from heapgnn.invariants.terms import (
    NULL_TERM,
    OPEN_TERM,
    Links,
    end_of,
    is_junction,
    root_of,
    terms_for,
)
from heapgnn.report.records import TraceStep


class Label(IntEnum):
    VARIABLE = 1
    JUNCTION = auto()
    LIST_CELL = auto()
    TREE_CELL = auto()
    NULL_CELL = auto()


class Edge(IntEnum):
    POINTS = 0
    NEXT = auto()
    CHILD = auto()
    BEYOND = auto()  # to a cell that takes more than one of the others to reach


class Word(IntEnum):
    """The classes of the whole graph. A node has one class: it ends the active list."""

    NONE = 0
    LS = auto()
    TREE = auto()
    TO_NULL = auto()
    OPEN_END = auto()


class Mark(IntEnum):
    """Annotations, after one for each word. A cell has those of the terms that point at it."""

    ACTIVE = len(Word)
    PENDING = auto()
    ENDED = auto()
    IS_END = auto()
    CHOOSING_ENDS = auto()


ANNOTATIONS = len(Word) + len(Mark)
_ENDS = {Word.TO_NULL: NULL_TERM, Word.OPEN_END: OPEN_TERM}


class FormulaGrammar:
    """A `ggsnn.grammar.Grammar` over the skeletons of several heaps.

    Args:
        required: Terms that may not be classed `none`.
    """

    def __init__(
        self,
        variables: Sequence[str],
        skeletons: Sequence[Skeleton],
        links: Links,
        required: Collection[str] = (),
    ) -> None:
        self.terms = terms_for(variables, len(skeletons[0].values))
        self.graph = _joined(self.terms, skeletons)
        self._links, self._required = links, required
        terms, _, cells = self.graph.edges[self.graph.edges[:, 1] == Edge.POINTS].T
        self._bearers = np.eye(self.graph.nodes, len(self.terms), dtype=np.float32)
        self._bearers[cells, terms] = 1

    def __call__(self, choices: Sequence[Choice]) -> Prompt | None:
        count = len(self.terms)
        subjects = self._subjects(choices)
        if len(choices) == len(subjects):
            return None
        active = subjects[len(choices)]
        marks = np.zeros((count, ANNOTATIONS), np.float32)
        for step, (node, label) in enumerate(choices):
            marks[subjects[step], label if node == GRAPH else Mark.ENDED] = 1
            if node != GRAPH:
                marks[node, Mark.IS_END] = 1
        marks[active, Mark.ACTIVE] = 1
        marks[len(choices) + 1 :, Mark.PENDING] = 1
        annotations = np.minimum(self._bearers @ marks, 1)

        nodes = np.zeros((self.graph.nodes, 1), np.bool_)
        words = np.zeros(len(Word), np.bool_)
        if len(choices) < count:
            words[Word.NONE] = self.terms[active] not in self._required
            words[Word.LS], words[Word.TREE] = map(bool, self._links)
        else:
            annotations[:, Mark.CHOOSING_ENDS] = 1
            words[list(_ENDS)] = True
            nodes[:count, 0] = marks[:, Word.NONE] == 0
        return Prompt(nodes, words, annotations)

    def _subjects(self, choices: Sequence[Choice]) -> list[int]:
        """The term that each step is about, as far as the choices settle that."""
        classed = choices[: len(self.terms)]
        lists = [term for term, choice in enumerate(classed) if choice.label == Word.LS]
        return [*range(len(self.terms)), *lists]

    def atoms(self, choices: Sequence[Choice]) -> tuple[Atom, ...]:
        atoms = {}
        for term, (node, label) in zip(self._subjects(choices), choices, strict=True):
            if node != GRAPH or label in _ENDS:
                end = _ENDS[Word(label)] if node == GRAPH else self.terms[node]
                atoms[term] = self._links.segment(self.terms[term], end)
            elif label == Word.TREE:
                atoms[term] = self._links.tree(self.terms[term])
        return tuple(atoms[term] for term in sorted(atoms))

    def spell(self, atoms: Sequence[Atom]) -> list[Choice]:
        ends = {root_of(atom): end_of(atom) for atom in atoms}
        words = [
            Word.LS if ends.get(term) else Word.TREE if term in ends else Word.NONE
            for term in self.terms
        ]
        choice_for = {term: Choice(node) for node, term in enumerate(self.terms)}
        choice_for |= {term: Choice(GRAPH, word) for word, term in _ENDS.items()}
        lists = [choice_for[end] for term in self.terms if (end := ends.get(term))]
        return [*(Choice(GRAPH, word) for word in words), *lists]

    def trace(self, prediction: Prediction) -> tuple[TraceStep, ...]:
        choices, chances, _ = prediction
        decisions = [
            Word(label).name.lower().replace("_", " ")
            if node == GRAPH
            else f"to {self.terms[node]}"
            for node, label in choices
        ]
        subjects = [self.terms[term] for term in self._subjects(choices)]
        return tuple(map(TraceStep, subjects, decisions, chances))


def _joined(terms: Sequence[str], skeletons: Sequence[Skeleton]) -> Graph:
    labels = [Label.JUNCTION if is_junction(term) else Label.VARIABLE for term in terms]
    edges: list[tuple[int, int, int]] = []
    for skeleton in skeletons:
        first = len(labels) - NULL  # each heap's null comes just before its cells
        labels.append(Label.NULL_CELL)
        edges += [(term, Edge.POINTS, first + cell) for term, cell in enumerate(skeleton.values)]
        for cell, nearest in enumerate(skeleton.onward):
            is_tree = skeleton.branching[cell]
            labels.append(Label.TREE_CELL if is_tree else Label.LIST_CELL)
            further = {far for near in nearest for far in skeleton.reached(near)} - {*nearest}
            for kind, targets in (
                (Edge.CHILD if is_tree else Edge.NEXT, nearest),
                (Edge.BEYOND, sorted(further)),
            ):
                edges += [(first + cell, kind, first + target) for target in targets]
    unmarked = np.zeros((len(labels), ANNOTATIONS))
    return Graph.build(len(labels), edges, annotations=unmarked, labels=np.array(labels)[:, None])
