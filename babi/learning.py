"""Trains a graph model on stories, and scores it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from babi.encoding import solved
from babi.recipes import Recipe
from babi.story import Fold, Story
from ggsnn.example import Example
from ggsnn.nn.model import Ggsnn
from ggsnn.nn.trainer import train


def fit(recipe: Recipe, stories: Sequence[Story], validation: Sequence[Story], seed: int) -> Ggsnn:
    if recipe.augment:
        stories = [implied for story in stories for implied in recipe.augment(story)]
    examples = [Example.build(*problem) for problem in recipe.encoding.problems(stories)]
    model = Ggsnn(recipe.config, seed)
    validate = None
    if recipe.validated and validation:
        validate = partial(solved, model, recipe.encoding.problems(validation))
    train(model, examples, replace(recipe.training, seed=seed), validate=validate, title=None)
    return model


def evaluate(recipe: Recipe, fold: Fold, seed: int) -> tuple[float, int]:
    """The test accuracy after training, and the number of parameters."""
    parts = [fold]
    if recipe.encoding.plain:
        # The paper's graphs do not say what is asked, so each kind of question has its own model.
        kinds = recipe.encoding.task.kinds
        parts = [Fold(*(_asking(kind, stories) for stories in fold)) for kind in kinds]
    right = parameters = 0
    for part in parts:
        if part.train:
            model = fit(recipe, part.train, part.validation, seed)
            right += solved(model, recipe.encoding.problems(part.test))
            parameters += sum(parameter.numel() for parameter in model.parameters())
    return right / sum(len(story.questions) for story in fold.test), parameters


def _asking(kind: str, stories: Sequence[Story]) -> list[Story]:
    return [
        Story(story.facts, questions)
        for story in stories
        if (questions := tuple(asked for asked in story.questions if asked.kind == kind))
    ]
