"""A slice as the engine's graph: each node is labelled with its kind, its facts and its words."""

from collections.abc import Mapping, Sequence

import numpy as np

from extractors.source.schema import CodeNode, Fact, Kind, Relation
from extractors.source.subtokens import subtokens
from ggsnn.graph import Graph
from heapgnn.source_shapes.grammar import ANNOTATIONS
from heapgnn.source_shapes.slices import Slice

# The first columns of a node's labels are its words, so that training can hide them.
WORD_COLUMNS = 4
_UNKNOWN_WORD, _CHOICE = "<unknown word>", "<choice>"
_MARKS = [_UNKNOWN_WORD, _CHOICE, *(f"<{name}>" for name in (*Kind, *Fact))]
UNKNOWN_WORD = 1
FIRST_WORD = 1 + len(_MARKS)
_SHORTEST_STEM = 3


def name_words(node: CodeNode) -> list[str]:
    return subtokens(node.name.rpartition(".")[2])[-WORD_COLUMNS:]


class Encoder:
    """Numbers labels and relations as a model knows them. Any that it does not are left out."""

    def __init__(self, vocabulary: Mapping[str, Sequence[str]]) -> None:
        self._ids = {label: number for number, label in enumerate(vocabulary["labels"], 1)}
        self._types = {relation: number for number, relation in enumerate(vocabulary["relations"])}

    def encode(self, family: Slice) -> Graph:
        rows = [
            self._row(node, place < family.choices) for place, node in enumerate(family.graph.nodes)
        ]
        labels = np.zeros((len(rows), max(map(len, rows))), np.int64)
        for place, row in enumerate(rows):
            labels[place, : len(row)] = row
        return Graph.build(
            len(rows),
            [(s, self._types[kind], t) for s, kind, t in family.graph.edges if kind in self._types],
            annotations=np.zeros((len(rows), ANNOTATIONS)),
            labels=labels,
            focus=range(family.choices),
        )

    def _row(self, node: CodeNode, is_choice: bool) -> list[int]:
        words = [part for word in name_words(node) for part in self._known_parts(word)]
        ids = [self._ids[word] for word in dict.fromkeys(words)][-WORD_COLUMNS:] or [UNKNOWN_WORD]
        marks = [f"<{name}>" for name in (node.kind, *sorted(node.facts))] + [_CHOICE] * is_choice
        known = [self._ids[mark] for mark in marks if mark in self._ids]
        return ids + [0] * (WORD_COLUMNS - len(ids)) + known

    def _known_parts(self, word: str) -> list[str]:
        """The word; or, for one run together as `lchild` or `nextval`, the parts that are known."""
        if word in self._ids:
            return [word]
        cuts = [(word[:cut], word[cut:]) for cut in range(1, min(len(word), 16))]
        known = [[part for part in parts if part in self._ids] for parts in cuts]
        stems = [parts for parts in known if any(len(part) >= _SHORTEST_STEM for part in parts)]
        return max(stems, key=lambda parts: sum(map(len, parts)), default=[])


def vocabulary(words: Sequence[str]) -> dict[str, list[str]]:
    return {"labels": [*_MARKS, *words], "relations": list(Relation)}
