"""The one conversion from a question and its story to a graph. docs/babi-text.md draws it."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Sequence
from enum import Enum, auto
from itertools import chain, combinations, pairwise
from typing import NamedTuple

from babi.text.lexicon import Lexicon
from babi.text.reader import Question, Sentence


class Link(Enum):
    """The families of edge types."""

    MENTIONS = auto()  # a sentence to each of its things
    RELATES = auto()  # a thing to a later one of its class in the same sentence
    PRECEDES = auto()  # a statement to the next
    RECALLS = auto()  # a sentence to the last earlier statement, of each kind, on the same thing
    LAST_IN = auto()  # a thing to the last statement, of each kind, that mentions it
    MET_BEFORE = auto()  # a thing to those of its class that later met what is asked about
    CONSULTS = auto()  # the question to every statement, where no name is hidden


Edge = tuple[int, tuple[Hashable, ...], int]
"""Source, type and target. A type is a `Link`, then the details that set it apart."""


class StoryGraph(NamedTuple):
    """Nodes are the statements, then the question, then the things, whose numbers are given."""

    labels: list[list[Hashable]]
    edges: list[Edge]
    things: dict[str, int]


class _Thing(NamedTuple):
    """All that the network is told about a thing."""

    group: int
    asked: bool
    name: str  # empty where the name is hidden


class _Line(NamedTuple):
    """A sentence, split into its wording and the things that fill its slots."""

    frame: tuple[str | int, ...]  # each thing's class stands in its place
    slots: dict[tuple[int, int], str]  # by class, and by rank within the class


def convert(question: Question, lexicon: Lexicon, named: Collection[int]) -> StoryGraph:
    """The graph of a question. Only things of the `named` classes keep their names."""
    lines = [_split(sentence, lexicon) for sentence in (*question.statements, question.words)]
    asked = set(lines[-1].slots.values())
    things = {}
    for term in chain.from_iterable(line.slots.values() for line in lines):
        group = lexicon.things[term]
        things[term] = _Thing(group, term in asked, term if group in named else "")
    nodes = {term: node for node, term in enumerate(things, len(lines))}

    labels: list[list[Hashable]] = []
    edges: list[Edge] = []
    for node, (frame, slots) in enumerate(lines):
        asks = node == len(question.statements)
        wording = [term for term in frame if isinstance(term, str)]
        labels.append([frame, *wording, *((asks, slot, things[t]) for slot, t in slots.items())])
        edges += [(node, (Link.MENTIONS, asks, slot), nodes[t]) for slot, t in slots.items()]
        edges += [
            (nodes[slots[first]], (Link.RELATES, frame, first, second), nodes[slots[second]])
            for first, second in combinations(slots, 2)
            if first[0] == second[0]
        ]
    labels += [[thing] for thing in things.values()]
    edges += [(a, (Link.PRECEDES,), b) for a, b in pairwise(range(len(question.statements)))]
    edges += _recency(lines, things, nodes)
    edges += _meetings(lines, things, nodes)
    if all(thing.name for thing in things.values()):
        # The last resort: the network can learn to match words that the lexicon left apart.
        asking = len(question.statements)
        edges += [(asking, (Link.CONSULTS,), statement) for statement in range(asking)]
    return StoryGraph(labels, edges, nodes)


def _split(sentence: Sentence, lexicon: Lexicon) -> _Line:
    terms = lexicon.terms(sentence)
    seen: Counter[int] = Counter()
    slots = {}
    for term in terms:
        if (group := lexicon.things.get(term)) is not None:
            slots[group, seen[group]] = term
            seen[group] += 1
    return _Line(tuple(lexicon.things.get(term, term) for term in terms), slots)


def _recency(
    lines: Sequence[_Line], things: dict[str, _Thing], nodes: dict[str, int]
) -> Iterator[Edge]:
    """Put the latest news of each thing one step away, however long the story is.

    Statements are of one kind if the network is told the same about their things.
    """
    latest: dict[str, dict[Hashable, int]] = {term: {} for term in things}
    for node, line in enumerate(lines):
        asks = node == len(lines) - 1
        kind = tuple(sorted(things[term] for term in line.slots.values()))
        for term in dict.fromkeys(line.slots.values()):
            link = (Link.RECALLS, asks, things[term].group)
            yield from ((node, link, earlier) for earlier in latest[term].values())
            if not asks:
                latest[term][kind] = node
    for term, statements in latest.items():
        for node in statements.values():
            yield nodes[term], (Link.LAST_IN, things[term].group), node


def _meetings(
    lines: Sequence[_Line], things: dict[str, _Thing], nodes: dict[str, int]
) -> Iterator[Edge]:
    """Order things that look alike by when they first share a sentence with one asked about."""
    met = dict.fromkeys(
        term
        for line in lines
        if any(things[term].asked for term in line.slots.values())
        for term in line.slots.values()
    )
    for first, second in combinations(met, 2):
        if things[first] == things[second]:
            yield nodes[first], (Link.MET_BEFORE,), nodes[second]
