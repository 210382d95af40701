"""Trains on one task's stories. Every choice is made on a part of them that is held out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import attrgetter

from babi.errors import BabiError
from babi.text.codec import Codec, Problem
from babi.text.lexicon import Lexicon
from babi.text.reader import Question, Sentence, Story
from ggsnn.config import Config
from ggsnn.decode import decode
from ggsnn.nn.model import Ggsnn
from ggsnn.nn.trainer import Training, train

HELD_OUT = 0.1
"""The share of the stories that validates."""

CONFIG = Config(edge_types=1, width=32, steps=5, damping=0.5, dropout=0.25)
TRAINING = Training(updates=800, rate=0.01, weight_decay=0.3, check_every=50, goal=0.9999)
ATTEMPTS = 5

# Validation scores, which are exact match less loss.
PROMISING = 0.9
GOOD_ENOUGH = 0.998


@dataclass(frozen=True)
class Answerer:
    """A trained model, with its validation score."""

    codec: Codec
    model: Ggsnn
    score: float

    def answer(self, questions: Sequence[Question]) -> list[Sentence]:
        return _answers(self.model, [self.codec.encode(question) for question in questions])


def learn(
    stories: Sequence[Story],
    *,
    seed: int = 0,
    training: Training = TRAINING,
    attempts: int = ATTEMPTS,
) -> Answerer:
    """Show more names until an attempt is promising, then restart until one is good enough."""
    if len(stories) < 2:
        raise BabiError("training needs two stories or more, since some are held out to validate")
    split = len(stories) - max(1, round(HELD_OUT * len(stories)))
    lexicon = Lexicon.learn(stories[:split])
    taught = [question for story in stories[:split] for question in story]
    held_out = [question for story in stories[split:] for question in story]

    untried = _namings(taught, lexicon)
    ranked: list[Answerer] = []
    for attempt in range(attempts):
        if not ranked or (untried and ranked[0].score < PROMISING):
            codec = Codec(taught, lexicon, untried.pop(0))
        else:
            codec = ranked[0].codec
        seeded = replace(training, seed=seed * attempts + attempt)
        ranked.append(_attempt(codec, taught, held_out, seeded))
        ranked.sort(key=attrgetter("score"), reverse=True)
        if ranked[0].score >= GOOD_ENOUGH:
            break
    return ranked[0]


def exact_match(answers: Sequence[Sentence], questions: Sequence[Question]) -> float:
    """The share of answers with the right words in the right order."""
    return sum(a == q.answer for a, q in zip(answers, questions, strict=True)) / len(questions)


def _namings(questions: Sequence[Question], lexicon: Lexicon) -> list[frozenset[int]]:
    """The classes whose names to show: none, those that no question mentions, or all.

    Hidden names cannot be memorised, but some tasks turn on them: evening follows afternoon.
    """
    every = frozenset(lexicon.things.values())
    asked = {lexicon.things.get(term) for q in questions for term in lexicon.terms(q.words)}
    return list(dict.fromkeys([frozenset(), every - asked, every]))


def _attempt(
    codec: Codec, taught: Sequence[Question], held_out: Sequence[Question], training: Training
) -> Answerer:
    config = replace(
        CONFIG,
        edge_types=max(1, len(codec.edge_types)),
        annotation_size=codec.lengths[-1],
        vocabulary=len(codec.labels) + 1,
        graph_classes=len(codec.classes),
    )
    model = Ggsnn(config, training.seed)
    examples = [e for q in taught if (e := codec.encode(q).example(q.answer))]
    problems = [codec.encode(question) for question in held_out]
    checks = [e for p, q in zip(problems, held_out, strict=True) if (e := p.example(q.answer))]

    def validate() -> float:
        # A hundred questions cannot tell 99% from 100%, but their loss can.
        loss = float(model(checks)) if checks else 0.0
        return exact_match(_answers(model, problems), held_out) - loss

    progress = train(model, examples, training, validate=validate, title=None)
    return Answerer(codec, model, max(progress.scores))


def _answers(model: Ggsnn, problems: Sequence[Problem]) -> list[Sentence]:
    found = decode(model, [(problem.graph, problem.grammar) for problem in problems])
    return [
        problem.words(best[0].choices) if best else ()
        for problem, best in zip(problems, found, strict=True)
    ]
