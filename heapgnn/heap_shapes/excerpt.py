"""The few nodes of a structure that a drawing shows, laid out on a grid."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np

from extractors.heap.arrays import marked
from extractors.heap.snapshot import NULL
from heapgnn.heap_shapes.checker import Verdict
from heapgnn.heap_shapes.formula import CHAINS
from heapgnn.report.records import Shape

MAX_NODES = 15
MAX_CHILDREN = 5
_CHAIN_ENDS = 3  # nodes shown at each end of a long chain
_MAX_FAULTS = 2


class Box(NamedTuple):
    """A node, or where `node` is NULL, a run of nodes left out.

    Attributes:
        parent: The box that it hangs from in a tree, or NULL.
        field: The link between it and that box.
    """

    node: int
    label: str
    depth: int = 0
    parent: int = NULL
    field: str = ""


class Arrow(NamedTuple):
    source: int
    target: int
    field: str
    is_back: bool


@dataclass(frozen=True)
class Excerpt:
    """Part of one instance. A chain's boxes are in order, and a tree's are depth first.

    Attributes:
        arrows: Every link between two boxes.
        faults: The boxes with a link at fault, and its name.
        hidden: How many nodes of the whole structure are not shown.
    """

    boxes: list[Box]
    arrows: list[Arrow]
    faults: set[tuple[int, str]]
    in_a_row: bool
    hidden: int
    on_a_circle: bool = False


def excerpt(verdict: Verdict) -> Excerpt:
    """Shows the instance with the first fault, or else the largest."""
    family, cover, atom = verdict.family, verdict.cover, verdict.atom
    violations = list(islice(verdict.violations(), _MAX_FAULTS))
    faults = [
        (int(node), violation.field)
        for violation in violations
        for node in (family.objects == violation.subject).nonzero()[0]
        if cover.instance_of[node] != NULL
    ]
    instance = cover.instance_of[faults[0][0]] if faults else np.diff(cover.bounds).argmax()
    nodes = cover.nodes[cover.bounds[instance] : cover.bounds[instance + 1]].tolist()
    in_a_row = atom.shape in CHAINS or (atom.shape is Shape.SKIP_LIST and len(atom.links) == 1)
    if in_a_row:
        order = _lowest_level(verdict, nodes) if atom.shape is Shape.SKIP_LIST else nodes
        boxes = _row(verdict, order, {node for node, _ in faults})
    else:
        boxes = _tree(verdict, nodes[-1 if atom.shape is Shape.PARENT_TREE else 0])
    box_of = {box.node: index for index, box in enumerate(boxes) if box.node != NULL}
    shown = marked(family.size, np.array(list(box_of)))
    arrows = []
    for name in atom.fields:
        link = family.link(name)
        inside = shown[link.sources] & shown[link.targets]
        pairs = zip(link.sources[inside].tolist(), link.targets[inside].tolist(), strict=True)
        arrows += [
            Arrow(box_of[source], box_of[target], name, name not in atom.followed)
            for source, target in dict.fromkeys(pairs)
        ]
    at_fault = {(box_of[node], name) for node, name in faults if node in box_of}
    hidden = verdict.size - len(box_of)
    return Excerpt(boxes, arrows, at_fault, in_a_row, hidden, atom.shape is Shape.GRAPH)


def _label(verdict: Verdict, node: int) -> str:
    """The node's first integer, which is usually its key, or else its class."""
    snapshot, instance = verdict.family.snapshot, verdict.family.objects[node]
    rows = range(snapshot.starts[instance], snapshot.starts[instance + 1])
    first = next((row for row in rows if snapshot.target_of[row] < NULL), NULL)
    if abs(number := snapshot.integers.get(first, 10**9)) < 10**9:
        return str(number)
    return snapshot.types[int(snapshot.type_of[instance])].name.rpartition(".")[2]


def _lowest_level(verdict: Verdict, nodes: list[int]) -> list[int]:
    successor = verdict.family.link(verdict.atom.links[0]).successor.tolist()
    order = nodes[:1]
    while len(order) < len(nodes) and successor[order[-1]] != NULL:
        order.append(successor[order[-1]])
    return order


def _row(verdict: Verdict, nodes: list[int], faulty: set[int]) -> list[Box]:
    places = {*range(_CHAIN_ENDS), *range(len(nodes) - _CHAIN_ENDS, len(nodes))}
    places |= {nodes.index(node) + step for node in faulty & {*nodes} for step in (-1, 0, 1)}
    boxes, previous = [], -1
    for place in sorted(place for place in places if 0 <= place < len(nodes)):
        if (gap := place - previous - 1) > 1:
            boxes.append(Box(NULL, f"{gap:,} more"))
        elif gap:
            boxes.append(Box(nodes[place - 1], _label(verdict, nodes[place - 1])))
        boxes.append(Box(nodes[place], _label(verdict, nodes[place])))
        previous = place
    return boxes


def _tree(verdict: Verdict, root: int) -> list[Box]:
    """The top of a breadth-first spanning tree. A parent tree is read from its root down."""
    below: dict[int, list[tuple[int, str]]] = defaultdict(list)
    left_out: dict[int, int] = defaultdict(int)
    order = [root]
    for node in order:
        for name in verdict.atom.followed:
            link = verdict.family.link(name)
            near, far = (link.sources, link.targets)[:: 1 if verdict.atom.links else -1]
            for child in dict.fromkeys(far[near == node].tolist()):
                if child in order:
                    continue
                if len(order) < MAX_NODES and len(below[node]) < MAX_CHILDREN:
                    order.append(child)
                    below[node].append((child, name))
                else:
                    left_out[node] += 1
    boxes: list[Box] = []
    pending = [Box(root, _label(verdict, root))]
    while pending:
        box = pending.pop()
        boxes.append(box)
        place = box.depth + 1, len(boxes) - 1
        if left_out[box.node]:
            pending.append(
                Box(NULL, f"{left_out[box.node]:,} more" if below[box.node] else "more", *place)
            )
        for child, name in reversed(below[box.node]):
            pending.append(Box(child, _label(verdict, child), *place, name))
    return boxes
