"""Examples on disk. Making one costs as much as learning from it, so each is made once."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ggsnn.example import Example, Lesson
from ggsnn.files import replacing
from ggsnn.graph import Graph
from heapgnn.lint.names.problem import ANNOTATIONS

_NO_EDGES = np.empty((0, 3), np.int64)
_SCALE = 4096  # annotations lie within ±2, and are stored as fixed-point numbers


def _pack(example: Example) -> NDArray[np.int16]:
    """The number of arrays, their lengths, and then the arrays."""
    graph = example.graph
    assert graph.focus is not None
    parts = [np.array([graph.nodes]), graph.labels, graph.edges, graph.focus]
    for lesson in example.lessons:
        rows = np.flatnonzero(lesson.annotations.any(axis=1))
        marks = np.rint(lesson.annotations[rows] * _SCALE)
        parts += [lesson.offered, np.flatnonzero(lesson.right), rows, marks]
    flat = [part.ravel() for part in parts]
    return np.concatenate([[len(flat)], [len(part) for part in flat], *flat]).astype(np.int16)


def _unpack(packed: NDArray[np.int16]) -> Example:
    numbers = packed.astype(np.int64)
    parts, start = [], 1 + int(numbers[0])
    for length in numbers[1:start].tolist():
        parts.append(numbers[start : (start := start + length)])
    (nodes,), labels, edges, focus = parts[:4]
    blank = np.zeros((nodes, ANNOTATIONS), np.float32)
    graph = Graph(edges.reshape(-1, 3), blank, labels.reshape(nodes, -1), focus)
    # These models take no steps on the focus, and so need none of its edges.
    focused = Graph(_NO_EDGES, blank[: len(focus)], graph.labels[: len(focus)])
    lessons = []
    for first in range(4, len(parts), 4):
        offered, chosen, rows, marks = parts[first : first + 4]
        annotations = focused.annotations
        if len(rows):
            annotations = annotations.copy()
            annotations[rows] = marks.reshape(len(rows), -1) / _SCALE
        right = np.zeros(len(offered) // 2, np.float32)
        right[chosen] = 1
        lessons.append(Lesson(annotations, offered.reshape(-1, 2), right))
    return Example(graph, focused, tuple(lessons))


def fits(example: Example) -> bool:
    return example.graph.labels.size < np.iinfo(np.int16).max


def write(path: Path, examples: Iterable[Example]) -> None:
    packed = [_pack(example) for example in examples if fits(example)]
    ends = np.cumsum([len(each) for each in packed], dtype=np.int64)
    with replacing(path) as scratch, scratch.open("wb") as file:
        np.savez(file, numbers=np.concatenate([np.empty(0, np.int16), *packed]), ends=ends)


class Shards(Sequence[Example]):
    def __init__(self, paths: Iterable[Path]) -> None:
        self._packed: list[NDArray[np.int16]] = []
        for path in sorted(paths):
            with np.load(path) as shard:
                self._packed += np.split(shard["numbers"], shard["ends"])[:-1]

    def __len__(self) -> int:
        return len(self._packed)

    def __getitem__(self, index: int) -> Example:  # type: ignore[override]
        return _unpack(self._packed[index])
