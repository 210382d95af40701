"""Scores the shipped models on fresh stories, through the runtime and with no torch."""

import time
from pathlib import Path

from babi.catalogue import DEFAULT
from babi.encoding import Encoding, solved
from babi.folds import TEST_STORIES
from babi.generators import generate
from babi.published import published
from babi.results import PASS_MARK, Result
from babi.tasks import TASKS
from ggsnn.runtime import Runtime


def model_path(task: str) -> Path:
    return Path(__file__).with_name("models") / f"{task}.ggsnn"


def score(task: str, seed: int = 0) -> Result:
    start = time.perf_counter()
    runtime = Runtime(model_path(task))
    problems = Encoding(TASKS[task]).problems(generate(task, TEST_STORIES, f"{seed} fresh"))
    size = runtime.metadata["train_size"]
    return Result(
        task=task,
        model=DEFAULT,
        train_size=size,
        accuracy=solved(runtime, problems) / len(problems),
        std=None,
        published=published(task, DEFAULT).get(size),
        parameters=runtime.parameters,
        seconds=time.perf_counter() - start,
        pass_mark=PASS_MARK,
    )
