"""A unit as the network sees it, and the grammar of its answer: (fault, repair)… stop."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np

from extractors.source.usage.edits import Edit, Rename, alternatives, is_renamable, swap
from extractors.source.usage.graph import Usage
from extractors.source.usage.schema import VOCABULARY, Edge, Trait, word_labels
from extractors.source.usage.skeleton import Mention
from extractors.source.usage.symbols import Symbol
from ggsnn.config import Config
from ggsnn.grammar import Choice, Prompt
from ggsnn.graph import Graph, Mask
from heapgnn.lint.names.comparison import COLUMNS, compare_argument, compare_name

STOP, VARIABLE, ATTRIBUTE, SWAP, REPAIR = range(5)
CODES = {VARIABLE: "HG101", ATTRIBUTE: "HG102", SWAP: "HG103"}
END = Choice(0, STOP)
_CLASSES = 5
ANNOTATIONS = 1 + COLUMNS


def config(width: int, steps: int) -> Config:
    return Config(
        edge_types=len(Edge),
        annotation_size=ANNOTATIONS,
        vocabulary=VOCABULARY,
        node_classes=_CLASSES,
        width=width,
        encoder_steps=steps,
        steps=0,
        pointer=True,
        hidden=width,
    )


class Suspect(NamedTuple):
    mention: Mention
    rule: int


class Problem:
    """The focus is the unit, its mentions, and then the spare names that might repair `suspects`.

    A spare has no edges, so it tells the network nothing about where the fault is.
    """

    def __init__(self, usage: Usage, suspects: Sequence[Suspect] = ()) -> None:
        self.usage = usage
        self._repairs: dict[Choice, dict[int, Symbol | Mention]] = {}
        bags = list(usage.labels)
        focus = [0, *(mention.number for mention in usage.mentions)]
        for suspect in suspects:
            repairs = self._repairs[self.choice(suspect)] = {}
            if suspect.rule == SWAP:
                peers = (
                    peer for peer in suspect.mention.peers or () if peer is not suspect.mention
                )
                repairs.update((self._positions[peer], peer) for peer in peers)
                continue
            for symbol in alternatives(suspect.mention, usage):
                if symbol.mentions:
                    repairs[self._positions[symbol.mentions[0]]] = symbol
                else:
                    repairs[len(focus)] = symbol
                    focus.append(len(bags))
                    traits = usage.symbols.traits(symbol)
                    bags.append([Trait.SPARE, *word_labels(symbol.name), *traits])
        lengths = np.fromiter(map(len, bags), np.int64, len(bags))
        labels = np.zeros((len(bags), lengths.max()), np.int64)
        filled = np.arange(labels.shape[1]) < lengths[:, None]
        labels[filled] = np.fromiter(chain.from_iterable(bags), np.int64)
        self.graph = Graph(
            np.fromiter(usage.edges, np.int64, len(usage.edges)).reshape(-1, 3),
            np.zeros((len(bags), ANNOTATIONS), np.float32),
            labels,
            np.array(focus),
        )
        self._focused = len(focus)

    @cached_property
    def _positions(self) -> dict[Mention, int]:
        return {mention: place for place, mention in enumerate(self.usage.mentions, 1)}

    @cached_property
    def _faults(self) -> Mask:
        offered = np.zeros((self._focused, _CLASSES), np.bool_)
        offered[END] = True
        places = []
        for place, mention in enumerate(self.usage.mentions, 1):
            if is_renamable(mention, self.usage):
                places.append(place * _CLASSES + (ATTRIBUTE if mention.node.children else VARIABLE))
            if mention.peers:
                places.append(place * _CLASSES + SWAP)
        offered.ravel()[places] = True
        return offered

    @cached_property
    def opening(self) -> Prompt:
        """The first step, in which END is the first choice."""
        return Prompt(self._faults)

    def choice(self, suspect: Suspect) -> Choice:
        return Choice(self._positions[suspect.mention], suspect.rule)

    def suspect(self, choice: Choice) -> Suspect:
        return Suspect(self.usage.mentions[choice.node - 1], choice.label)

    def repairs(self, suspect: Suspect) -> dict[int, Symbol | Mention]:
        """By position in the focus: the other names, or for a swap the other arguments."""
        return self._repairs[self.choice(suspect)]

    def edit(self, suspect: Suspect, repair: Symbol | Mention) -> Edit:
        if isinstance(repair, Mention):
            return swap(self.usage, suspect.mention, repair)
        return Rename(suspect.mention.node, repair.name, repair.variable)

    def grammar(self, choices: Sequence[Choice]) -> Prompt | None:
        if choices and choices[-1] == END:
            return None
        if len(choices) % 2:
            return self.repair_prompt(self.suspect(choices[-1]))
        offered = self._faults.copy()
        for fault, repair in zip(choices[::2], choices[1::2], strict=True):
            offered[fault.node] = False
            if fault.label == SWAP:
                offered[repair.node, SWAP] = False
        return Prompt(offered)

    def repair_prompt(self, suspect: Suspect) -> Prompt:
        repairs, mention = self.repairs(suspect), suspect.mention
        offered = np.zeros((self._focused, _CLASSES), np.bool_)
        annotations = np.zeros((self._focused, ANNOTATIONS), np.float32)
        annotations[self._positions[mention], 0] = 1
        if repairs:
            offered[list(repairs), REPAIR] = True
            annotations[list(repairs), 1:] = [
                compare_argument(mention, repair)
                if isinstance(repair, Mention)
                else compare_name(mention, repair, self.usage)
                for repair in repairs.values()
            ]
        return Prompt(offered, annotations=annotations)
