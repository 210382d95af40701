"""What the network may say: (node class, shape, links, back links, end) ..., and then stop."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf

import numpy as np

from ggsnn.grammar import GRAPH, Choice, Prompt
from ggsnn.graph import Floats
from heapgnn.report.records import Shape
from heapgnn.source_shapes.slices import Slice

SHAPES = list(Shape)
# A node's classes: one for each shape, and then these.
NODE_CLASS, LINK, BACK_LINK = range(len(SHAPES), len(SHAPES) + 3)
NODE_CLASSES = len(SHAPES) + 3
STOP, END = Choice(GRAPH, 0), Choice(GRAPH, 1)
GRAPH_CLASSES = 2
# A node's annotations: the classes that it has in this structure and in earlier ones, and whether
# a structure is open. The open structure's shape is shown on every node.
_EARLIER, _OPEN = NODE_CLASSES, 2 * NODE_CLASSES
ANNOTATIONS = _OPEN + 1

_MOST_STRUCTURES = 6
# The fewest and most links, and the fewest and most back links.
_ARITY = {
    Shape.LIST: (1, 1, 0, 0),
    Shape.CIRCULAR_LIST: (1, 1, 0, 0),
    Shape.DOUBLY_LINKED_LIST: (1, 1, 1, 1),
    Shape.CIRCULAR_DOUBLY_LINKED_LIST: (1, 1, 1, 1),
    Shape.BINARY_TREE: (2, 2, 0, 1),
    Shape.TREE: (1, inf, 0, 1),
    Shape.PARENT_TREE: (0, 0, 1, 1),
    Shape.SKIP_LIST: (1, inf, 0, inf),
    Shape.DAG: (1, inf, 0, inf),
    Shape.GRAPH: (1, inf, 0, inf),
}


@dataclass
class Clause:
    """The choices that name one structure, as nodes of the slice."""

    cls: int
    shape: Shape | None = None
    links: list[int] = field(default_factory=list)
    back_links: list[int] = field(default_factory=list)
    steps: list[int] = field(default_factory=list)
    is_complete: bool = False


def clauses(choices: Sequence[Choice]) -> list[Clause]:
    found: list[Clause] = []
    for step, choice in enumerate(choices):
        if choice == STOP:
            break
        if choice == END:
            found[-1].is_complete = True
        elif choice.label == NODE_CLASS:
            found.append(Clause(choice.node))
        elif choice.label == LINK:
            found[-1].links.append(choice.node)
        elif choice.label == BACK_LINK:
            found[-1].back_links.append(choice.node)
        else:
            found[-1].shape = SHAPES[choice.label]
        found[-1].steps.append(step)
    return found


class ShapeGrammar:
    """Masks only what would be malformed: a field of another class, or too many or few links."""

    def __init__(self, family: Slice) -> None:
        self._family = family
        self._names = [node.name for node in family.graph.nodes]
        self._fields = [family.fields_of(cls) for cls in range(family.classes)]

    def __call__(self, choices: Sequence[Choice]) -> Prompt | None:
        if choices and choices[-1] == STOP:
            return None
        said = clauses(choices)
        nodes = np.zeros((self._family.choices, NODE_CLASSES), bool)
        classes = np.zeros(GRAPH_CLASSES, bool)
        if not said or said[-1].is_complete:
            classes[STOP.label] = True
            if len(said) < _MOST_STRUCTURES:
                nodes[: self._family.classes, NODE_CLASS] = list(map(bool, self._fields))
        elif (clause := said[-1]).shape is None:
            available = len(self._unused_names(clause))
            for number, shape in enumerate(SHAPES):
                nodes[clause.cls, number] = _ARITY[shape][0] + _ARITY[shape][2] <= available
        else:
            fewest_links, most_links, fewest_back, most_back = _ARITY[clause.shape]
            unused = self._unused_names(clause)
            fields = [node for node in self._fields[clause.cls] if self._names[node] in unused]
            has_links = len(clause.links) >= fewest_links
            nodes[fields, LINK] = len(clause.links) < most_links and not clause.back_links
            nodes[fields, BACK_LINK] = has_links and len(clause.back_links) < most_back
            classes[END.label] = has_links and len(clause.back_links) >= fewest_back
        return Prompt(nodes, classes, self._annotations(said))

    def _unused_names(self, clause: Clause) -> set[str]:
        used = {self._names[node] for node in clause.links + clause.back_links}
        return {self._names[node] for node in self._fields[clause.cls]} - used

    def _annotations(self, said: list[Clause]) -> Floats:
        annotations = np.zeros((self._family.choices, ANNOTATIONS), np.float32)
        for clause in said:
            marks = annotations[:, _EARLIER:] if clause.is_complete else annotations
            marks[clause.cls, NODE_CLASS] = 1
            marks[clause.links, LINK] = marks[clause.back_links, BACK_LINK] = 1
            if clause.shape is not None:
                shown = clause.cls if clause.is_complete else slice(None)
                marks[shown, SHAPES.index(clause.shape)] = 1
            annotations[:, _OPEN] = not clause.is_complete
        return annotations
