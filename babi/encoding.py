"""A question as the engine sees it: a graph, a grammar of answers, and the right choices."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from babi.story import Fact, Question, Story
from babi.tasks import OPPOSITE, Task
from ggsnn.decode import Network, decode
from ggsnn.grammar import GRAPH, Choice, Grammar, Prompt
from ggsnn.graph import Floats, Graph

# The last annotations follow the progress of a sequence of nodes.
_VISITED, _END, _LATEST = -3, -2, -1


class Problem(NamedTuple):
    graph: Graph
    grammar: Grammar
    answer: tuple[Choice, ...]


@dataclass(frozen=True)
class Encoding:
    """Entities are nodes, relations are edge types, and argument i sets annotation i.

    A sequence of labels ends with one more label, and a sequence of nodes on one more node,
    which has no edges. The grammar never rules out a wrong answer: all are on offer at each step.

    Attributes:
        plain: the paper's graphs. Otherwise `A n B` also gives the edge `B s A`, the kind of
            question is annotated, and the grammar annotates the progress of a sequence.
        spare: empty annotations, for a model with latent annotations to write in.
    """

    task: Task
    plain: bool = False
    spare: int = 0

    @property
    def annotations(self) -> int:
        progress = 2 + self.task.remembers if self._tracks_nodes else 0
        return self.task.arity + len(self._marked_kinds) + self.spare + progress

    @property
    def graph_classes(self) -> int:
        return len(self.task.labels) + self.task.sequence if self.task.labels else 0

    @property
    def node_classes(self) -> int:
        return 0 if self.task.labels else 1

    def problems(self, stories: Sequence[Story]) -> list[Problem]:
        return [self._problem(story, asked) for story in stories for asked in story.questions]

    @property
    def _marked_kinds(self) -> tuple[str, ...]:
        return self.task.kinds if len(self.task.kinds) > 1 and not self.plain else ()

    @property
    def _ends_on_node(self) -> bool:
        return self.task.sequence and not self.task.labels

    @property
    def _tracks_nodes(self) -> bool:
        return self._ends_on_node and not self.plain

    def _problem(self, story: Story, question: Question) -> Problem:
        node, task = story.entities, self.task
        facts = list(story.facts)
        if not self.plain:
            facts += [Fact(b, OPPOSITE[way], a) for a, way, b in facts if way in OPPOSITE]
        edges = [(node[a], task.relations.index(way), node[b]) for a, way, b in facts]

        nodes = len(node) + self._ends_on_node
        marks = np.zeros((nodes, self.annotations), np.float32)
        for position, name in enumerate(question.arguments):
            marks[node[name], position] = 1
        if self._marked_kinds:
            marks[node[question.arguments[0]], task.arity + task.kinds.index(question.kind)] = 1
        if self._tracks_nodes:
            marks[-1, _END] = 1
        graph = Graph.build(nodes, edges, annotations=marks)

        if task.labels:
            answer = [Choice(GRAPH, task.labels.index(word)) for word in question.answer]
        else:
            answer = [Choice(node[name]) for name in question.answer]
        if task.sequence:
            answer.append(self._end(graph))
        return Problem(graph, partial(self._prompt, graph), tuple(answer))

    def _end(self, graph: Graph) -> Choice:
        return Choice(GRAPH, len(self.task.labels)) if self.task.labels else Choice(graph.nodes - 1)

    def _prompt(self, graph: Graph, chosen: Sequence[Choice]) -> Prompt | None:
        if chosen and (not self.task.sequence or chosen[-1] == self._end(graph)):
            return None
        marks = self._progress(graph, chosen) if chosen and not self.plain else None
        if self.task.labels:
            return Prompt(classes=np.ones(self.graph_classes, bool), annotations=marks)
        return Prompt(nodes=np.ones((graph.nodes, 1), bool), annotations=marks)

    def _progress(self, graph: Graph, chosen: Sequence[Choice]) -> Floats:
        """The annotations after some choices. They follow from the choices, right or wrong."""
        marks = graph.annotations.copy()
        if not self.task.labels:
            marks[:, 0] = 0
            marks[chosen[-1].node, _LATEST] = 1
            if self.task.remembers:
                marks[[choice.node for choice in chosen], _VISITED] = 1
            return marks
        # The first argument's mark walks the chosen directions, and is lost if it leaves the map.
        source, way, target = graph.edges.T
        for choice in chosen:
            taken = (way == choice.label) & (marks[source, 0] > 0)
            marks[:, 0] = 0
            marks[target[taken], 0] = 1
        return marks


def solved(network: Network, problems: Sequence[Problem]) -> int:
    """How many problems greedy decoding answers exactly."""
    longest = max((len(problem.answer) for problem in problems), default=0)
    beams = decode(network, [(graph, grammar) for graph, grammar, _ in problems], max_steps=longest)
    return sum(
        bool(beam) and beam[0].choices == problem.answer
        for beam, problem in zip(beams, problems, strict=True)
    )
