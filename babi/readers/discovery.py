"""Finds the train and test files of every task under a folder."""

import re
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from babi.errors import BabiError
from babi.readers import eval_form
from babi.tasks import TASKS

_SPLIT = re.compile(r"(?<![a-z])(train|test)(?![a-z])")
_OFFICIAL = re.compile(r"qa(\d+)_(.*_)?(train|test)\.txt")
_DICTIONARY = re.compile(r".*_(edge_types|question_types|labels|node_ids)\.txt")


class Form(StrEnum):
    NUMERIC = "symbolic folds"
    EVAL = "eval stories"
    TEXT = "official text files"


@dataclass(frozen=True)
class FoldFiles:
    form: Form
    train: Path
    test: Path


def discover(folder: Path) -> dict[str, list[FoldFiles]]:
    """Each task's folds, in natural order. The folder must hold data of one form."""
    if not folder.is_dir():
        raise BabiError(f"{folder} is not a folder")
    found: dict[str, list[FoldFiles]] = {}
    for path in sorted(folder.rglob("*.txt"), key=lambda path: _natural(str(path))):
        # Hidden files include the `._NAME` twins that macOS puts in archives.
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if hidden or not path.is_file() or not (splits := _splits(path, folder)):
            continue
        if not (kind := _identify(path)):
            continue
        task, form = kind
        files = FoldFiles(form, *splits)
        for needed in splits:
            if not needed.is_file():
                raise BabiError(f"{path} needs its other half, {needed}")
        if files not in found.setdefault(task, []):
            found[task].append(files)
    _refuse_ambiguity(folder, found)
    numbered = sorted(filter(str.isdecimal, found), key=int)
    return {task: found[task] for task in [*numbered, *TASKS] if task in found}


def _natural(text: str) -> list[int | str]:
    return [int(part) if part.isdecimal() else part for part in re.split(r"(\d+)", text)]


def _splits(path: Path, folder: Path) -> tuple[Path, Path] | None:
    """The pair that a file belongs to: `train` and `test` stand in its name or are its folder."""
    if _SPLIT.search(path.name):
        train, test = (path.with_name(_SPLIT.sub(name, path.name)) for name in ("train", "test"))
        return train, test
    if path.parent != folder and path.parent.name in ("train", "test"):
        return path.parent.with_name("train") / path.name, path.parent.with_name("test") / path.name
    return None


def _identify(path: Path) -> tuple[str, Form] | None:
    if (name := path.name.removesuffix("_graphs.txt")) in TASKS:
        return name, Form.NUMERIC
    if _DICTIONARY.fullmatch(path.name):
        return None
    if task := eval_form.task_of(path):
        return task.name, Form.EVAL
    if official := _OFFICIAL.fullmatch(path.name):
        return str(int(official[1])), Form.TEXT
    return None


def _refuse_ambiguity(folder: Path, found: dict[str, list[FoldFiles]]) -> None:
    if not found:
        raise BabiError(
            f"no stories under {folder}: expected train/ and test/ folders with TASK_graphs.txt, "
            "NAME_train.txt and NAME_test.txt with eval lines, or qaN_NAME_train.txt and "
            "qaN_NAME_test.txt"
        )
    examples = {files.form: files.train for folds in found.values() for files in folds}
    if len(examples) > 1:
        listed = " and ".join(f"{form} ({path})" for form, path in examples.items())
        raise BabiError(f"{folder} holds {listed}: name a folder with one of them")
    for task, folds in found.items():
        # The archive's folders are other languages and sizes, not folds to average.
        if folds[0].form is Form.TEXT and len(folds) > 1:
            listed = ", ".join(str(files.train.parent) for files in folds)
            raise BabiError(f"task {task} is in several folders: name one of {listed}")
