"""Turns a request into training runs, finding every fault before the first one starts."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from babi.catalogue import BASELINES, DEFAULT, MODELS, SINGLE_OUTPUT
from babi.errors import BabiError
from babi.folds import read_stories
from babi.published import published
from babi.readers.discovery import FoldFiles, Form, discover
from babi.results import PASS_MARK
from babi.tasks import TASKS
from babi.text import reader as text_reader

_STORIES = 50
_MOST_GENERATED = 10_000
_CURVE = {False: (2, 5, 10, 25, 50), True: (100, 250, 500, 1000)}  # by whether the data is text


@dataclass(frozen=True, kw_only=True)
class Request:
    """What to train. Whatever is left empty takes its default.

    Attributes:
        data: a folder of story files; without one, stories are generated.
        curve: by default, train at several sizes.
    """

    tasks: Sequence[str] = ()
    models: Sequence[str] = ()
    sizes: Sequence[int] = ()
    folds: int | None = None
    data: Path | None = None
    paper: bool = False
    curve: bool = False
    seed: int = 0


@dataclass(frozen=True)
class Run:
    """One model to train on one fold."""

    task: str
    model: str
    paper: bool
    size: int
    fold: int
    files: FoldFiles | None
    seed: int
    pass_mark: float | None

    @property
    def model_name(self) -> str:
        return f"{self.model}-paper" if self.paper else self.model


def chosen_tasks(asked: Sequence[str], known: Collection[str], where: str = "") -> list[str]:
    tasks = list(dict.fromkeys(task.lower().replace("-", "_") for task in asked))
    for task in tasks:
        if task not in known:
            raise BabiError(f"there is no task {task!r}{where}: choose from {', '.join(known)}")
    return tasks or list(known)


def generated_tasks(asked: Sequence[str]) -> list[str]:
    return chosen_tasks(asked, TASKS, " without --data")


def plan(request: Request) -> list[Run]:
    models = list(dict.fromkeys(model.lower() for model in request.models)) or [DEFAULT]
    for model in models:
        if model not in MODELS:
            raise BabiError(f"there is no model {model!r}: choose from {', '.join(MODELS)}")
    found = discover(request.data) if request.data else {}
    if found:
        tasks = chosen_tasks(request.tasks, found, f" under {request.data}")
    else:
        tasks = generated_tasks(request.tasks)

    runs = [run for task in tasks for run in _runs(request, task, models, found.get(task, []))]
    if not runs:
        raise _needs_sequences(models[0], tasks[0])
    return runs


def _runs(request: Request, task: str, models: list[str], found: list[FoldFiles]) -> list[Run]:
    count = request.folds or len(found) or 1
    if found and count > len(found):
        raise BabiError(f"task {task} has {len(found)} of the {count} folds asked for")
    folds: Sequence[FoldFiles | None] = found[:count] or [None] * count
    text = bool(found) and found[0].form is Form.TEXT
    if text and (request.paper or models != [DEFAULT]):
        raise BabiError("--paper and --model need symbolic stories, not the official text files")
    available = min(
        (_checked_size(task, files) for files in found[:count]), default=_MOST_GENERATED
    )
    if (most := max(request.sizes, default=0)) > available:
        unit = "questions" if text else "stories"
        raise BabiError(f"task {task} cannot train on {most:,} {unit}: the most is {available:,}")

    runs = []
    for model in models:
        if model in SINGLE_OUTPUT and TASKS[task].sequence:
            if request.tasks and len(models) == 1:
                raise _needs_sequences(model, task)
            continue
        if request.curve:
            usual: Collection[int] = _CURVE[text]
        elif model in BASELINES:
            usual = published(task, model)
        else:
            usual = [available if text else _STORIES]
        sizes = sorted({min(size, available) for size in request.sizes or usual})
        paper = request.paper and model not in BASELINES
        for size in sizes:
            # A curve's smaller sizes and the models kept for comparison are expected to fall short.
            promised = model == DEFAULT and not paper and size == sizes[-1]
            mark = PASS_MARK if promised else None
            runs += [
                Run(task, model, paper, size, fold, files, request.seed, mark)
                for fold, files in enumerate(folds)
            ]
    return runs


def _checked_size(task: str, files: FoldFiles) -> int:
    """Read both files, for their faults, and count what there is to train on."""
    paths = files.train, files.test
    if files.form is Form.TEXT:
        train, _ = (sum(map(len, text_reader.read(path))) for path in paths)
    else:
        train, _ = (len(read_stories(task, files.form, path)) for path in paths)
    return train


def _needs_sequences(model: str, task: str) -> BabiError:
    return BabiError(f"{model} gives one output and task {task} needs a sequence: use ggsnn")
