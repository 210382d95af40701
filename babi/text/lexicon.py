"""Which words name things, and which things are interchangeable, learned from training text."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations, permutations
from typing import Self

import networkx as nx

from babi.text.reader import Question, Sentence, Story

LONGEST_PHRASE = 4

# The share of their neighbours that two terms must have in common to be interchangeable. Runs of
# words are many, so a likeness between a run and a word is more often chance.
CLASS_LIKENESS = 0.8
PHRASE_LIKENESS = 0.95

# No word can be spelled like these, which stand in for neighbours.
_EDGE, _ANSWER = "<edge>", "<answer>"

Neighbours = tuple[Counter[str], Counter[str]]
"""How often each term came directly before a term, and directly after it."""


@dataclass(frozen=True)
class Lexicon:
    """The terms of a task. A term is a word, or a phrase that can stand where one word can.

    Attributes:
        phrases: the terms of several words, such as "box of chocolates".
        forms: for a second form of a word, such as "wolves", the form that answers use.
        things: the class of each term that names a thing. Other terms are wording.
    """

    phrases: frozenset[str]
    forms: Mapping[str, str]
    things: Mapping[str, int]

    @classmethod
    def learn(cls, stories: Sequence[Story]) -> Self:
        """Judge words by their use alone, so that spelling plays no part."""
        statements = Counter(line for story in stories for line in story[-1].statements)
        questions = [question for story in stories for question in story]
        text = statements + Counter(question.words for question in questions)
        answers = Counter(word for question in questions for word in question.answer)

        lexicon = cls(_phrases(text, answers), {}, {})
        forms = _forms(questions, _classes(lexicon._rewrite(text), answers))
        lexicon = replace(lexicon, forms=forms)
        groups = _classes(lexicon._rewrite(text), answers)
        classes = {term: number for number, group in enumerate(groups) for term in group}

        # A statement relates the first and last of its terms that vary. What varies only between
        # them, such as a verb or a direction, says how, unless it can be an answer.
        kept = {classes[word] for word in answers if word in classes}
        for line in lexicon._rewrite(statements):
            varying = [classes[term] for term in line if term in classes]
            kept.update(varying[:1], varying[-1:])
        return replace(lexicon, things={t: group for t, group in classes.items() if group in kept})

    def terms(self, sentence: Sentence) -> Sentence:
        return tuple(self.forms.get(term, term) for term in _join(sentence, self.phrases))

    def _rewrite(self, text: Counter[Sentence]) -> Counter[Sentence]:
        return Counter(self.terms(line) for line in text.elements())


def _runs(line: Sentence, longest: int) -> Iterator[tuple[str, str, str]]:
    """Every run of up to `longest` terms, with the terms on its left and right."""
    padded = (_EDGE, *line, _EDGE)
    for start in range(1, len(line) + 1):
        for stop in range(start + 1, min(start + longest, len(line) + 1) + 1):
            yield " ".join(padded[start:stop]), padded[start - 1], padded[stop]


def _neighbours(
    text: Counter[Sentence], answers: Counter[str], longest: int
) -> dict[str, Neighbours]:
    """The neighbours of every run of up to `longest` terms. Being an answer counts as one."""
    found: dict[str, Neighbours] = defaultdict(lambda: (Counter(), Counter()))
    for line, count in text.items():
        for run, left, right in _runs(line, longest):
            before, after = found[run]
            before[left] += count
            after[right] += count
    for word, count in answers.items():
        for side in found.get(word, ()):
            side[_ANSWER] += count
    return found


def _likeness(first: Neighbours, second: Neighbours) -> float:
    """The least share, on either side of either term, of neighbours that the other has too."""
    return min(
        sum(side[term] for term in side.keys() & other.keys()) / side.total()
        for side, other in zip(first + second, second + first, strict=True)
    )


def _phrases(text: Counter[Sentence], answers: Counter[str]) -> frozenset[str]:
    """The fixed expressions that can stand where a single word can.

    An expression is fixed if one of its words has no other use, outside the expressions found
    before it. "Red sphere" accounts for "sphere", and then "red square" for the rest of "red".
    """
    neighbours = _neighbours(text, answers, LONGEST_PHRASE)
    words = [term for term in neighbours if " " not in term]
    phrases: set[str] = set()
    while True:
        uses: Counter[str] = Counter()
        for line, count in text.items():
            for run, _, _ in _runs(tuple(_join(line, phrases)), LONGEST_PHRASE):
                uses[run] += count
        found = {
            run
            for run in uses.keys() & neighbours.keys() - phrases - set(words)
            if any(uses[word] == uses[run] for word in run.split())
            and any(
                _likeness(neighbours[run], neighbours[word]) >= PHRASE_LIKENESS for word in words
            )
        }
        if not found:
            return frozenset(phrases)
        phrases |= found


def _classes(text: Counter[Sentence], answers: Counter[str]) -> list[list[str]]:
    """The groups of two or more interchangeable terms, all in order of first use."""
    neighbours = _neighbours(text, answers, 1)
    alike = nx.Graph(
        (first, second)
        for first, second in combinations(neighbours, 2)
        if _likeness(neighbours[first], neighbours[second]) >= CLASS_LIKENESS
    )
    return [[t for t in neighbours if t in group] for group in nx.connected_components(alike)]


def _forms(questions: Sequence[Question], classes: Sequence[Sequence[str]]) -> dict[str, str]:
    """Find the other form of answers that their stories do not always contain.

    The answer "wolf" may be missing from its story, but "wolves" never is, and is then more
    frequent than "cats" or "mice". Two classes are joined if that pairs them off one to one.
    """
    told: dict[str, list[Counter[str]]] = defaultdict(list)
    for question in questions:
        for word in question.answer:
            told[word].append(Counter(chain(*question.statements)))

    def always_told(answer: str, form: str) -> bool:
        return all(form in story for story in told[answer])

    def commonest(answer: str, candidates: Sequence[str]) -> str:
        return max(candidates, key=lambda form: sum(story[form] for story in told[answer]))

    forms: dict[str, str] = {}
    for answers, others in permutations(classes, 2):
        if all(word in told and not always_told(word, word) for word in answers):
            pairs = {commonest(word, others): word for word in answers}
            if len(pairs) == len(answers) == len(others) and all(
                always_told(word, form) for form, word in pairs.items()
            ):
                forms |= pairs
    return forms


def _join(sentence: Sentence, phrases: Collection[str]) -> Iterator[str]:
    """The sentence with each phrase as one term, taking the longest first."""
    start = 0
    while start < len(sentence):
        stops = range(min(start + LONGEST_PHRASE, len(sentence)), start + 1, -1)
        stop = next((s for s in stops if " ".join(sentence[start:s]) in phrases), start + 1)
        yield " ".join(sentence[start:stop])
        start = stop
