"""The train, validation and test stories of one fold."""

from pathlib import Path

from babi.generators import generate
from babi.readers import eval_form, numeric
from babi.readers.discovery import FoldFiles, Form
from babi.story import Fold, Story
from babi.tasks import TASKS

VALIDATION_STORIES = 50
TEST_STORIES = 1000


def generated_fold(task: str, size: int, seed: int, fold: int = 0) -> Fold:
    counts = {"train": size, "validation": VALIDATION_STORIES, "test": TEST_STORIES}
    return Fold(*(generate(task, count, f"{seed} {fold} {part}") for part, count in counts.items()))


def read_fold(task: str, size: int, files: FoldFiles) -> Fold:
    """Train on the first `size` stories of the train file, and validate on the last of the rest."""
    stories = read_stories(task, files.form, files.train)
    validation = stories[size:][-VALIDATION_STORIES:]
    return Fold(stories[:size], validation, read_stories(task, files.form, files.test))


def read_stories(task: str, form: Form, path: Path) -> list[Story]:
    reader = numeric if form is Form.NUMERIC else eval_form
    stories: list[Story] = reader.read(path, TASKS[task])
    return stories
