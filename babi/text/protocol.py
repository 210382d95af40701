"""One official task, from its two files to its row of the results table."""

import time
from collections.abc import Sequence
from pathlib import Path

from babi.errors import BabiError
from babi.results import Result
from babi.text.learner import exact_match, learn
from babi.text.reader import Story, read

PASS_MARK = 0.95
"""The convention of the bAbI literature: a task with over 5% error is failed."""


def evaluate(
    task: str, train: Path, test: Path, *, train_size: int | None = None, seed: int = 0
) -> Result:
    """Learn from the first `train_size` questions, validation included, and then sit the test."""
    start = time.perf_counter()
    stories = read(train)
    available = sum(map(len, stories))
    size = available if train_size is None else train_size
    if size > available:
        raise BabiError(f"{train} holds {available} questions, too few to train on {size}")
    answerer = learn(_first_questions(stories, size), seed=seed)
    questions = [question for story in read(test) for question in story]
    return Result(
        task=task,
        model="ggsnn",
        train_size=size,
        accuracy=exact_match(answerer.answer(questions), questions),
        std=None,
        published=None,
        parameters=sum(parameter.numel() for parameter in answerer.model.parameters()),
        seconds=time.perf_counter() - start,
        pass_mark=PASS_MARK if size == available else None,
    )


def _first_questions(stories: Sequence[Story], count: int) -> list[Story]:
    kept = []
    for story in stories:
        if count > 0:
            kept.append(story[:count])
        count -= len(story)
    return kept
