"""Quick seeded runs that fail if learning breaks. The full tables come from benchmarks/."""

from dataclasses import replace

import pytest
import torch

from babi import baselines, learning
from babi.catalogue import GRAPH_MODELS
from babi.generators import generate
from babi.recipes import our_recipe, paper_recipe
from babi.story import Fold, Story
from babi.tasks import TASKS
from benchmarks import reachability
from ggsnn.nn.trainer import Training


@pytest.fixture(autouse=True)
def one_thread():
    torch.set_num_threads(1)


def fold(task, size=50):
    return Fold(*(generate(task, n, f"quick {n} {part}") for part, n in enumerate((size, 20, 100))))


def accuracy(recipe, stories, **training):
    recipe = replace(recipe, training=replace(recipe.training, **training))
    return learning.evaluate(recipe, stories, seed=0)[0]


@pytest.mark.parametrize(
    ("task", "updates"),
    [("15", 40), ("16", 100), ("18", 80), ("19", 250), ("shortest_path", 100), ("eulerian", 60)],
)
def test_fifty_stories_teach_the_task(task, updates):
    assert accuracy(our_recipe(TASKS[task], "ggsnn"), fold(task), updates=updates) >= 0.97


def test_wrong_answers_teach_nothing():
    train, validation, test = fold("15")
    wrong = [
        Story(story.facts, tuple(q._replace(answer=q.arguments) for q in story.questions))
        for story in train
    ]
    assert (
        accuracy(our_recipe(TASKS["15"], "ggsnn"), Fold(wrong, validation, test), updates=20) == 0
    )


@pytest.mark.parametrize("model", [name for name in GRAPH_MODELS if name.startswith("ggsnn-")])
def test_networks_that_write_their_own_annotations_learn_a_sequence(model):
    recipe = our_recipe(TASKS["shortest_path"], model)
    assert recipe.config.annotations in model
    assert recipe.config.shared == ("shared" in model)
    assert accuracy(recipe, fold("shortest_path"), updates=100, batch_size=8, rate=0.04) >= 0.6


@pytest.mark.parametrize("model", ["gnn", "ggnn"])
def test_single_output_models_learn(model):
    recipe = our_recipe(TASKS["4"], model)
    assert (recipe.config.propagation == "fixed-point") == (model == "gnn")
    assert accuracy(recipe, fold("4")) == 1


def test_the_papers_recipe_learns_with_a_model_for_each_kind_of_question():
    recipe = paper_recipe(TASKS["4"], "ggsnn")
    recipe = replace(recipe, training=replace(recipe.training, updates=40))
    score, parameters = learning.evaluate(recipe, fold("4"), seed=0)
    one = learning.fit(recipe, generate("4", 1, "counted"), [], seed=0)
    assert score == 1
    assert parameters == 4 * sum(parameter.numel() for parameter in one.parameters())


@pytest.mark.parametrize("cell", ["rnn", "lstm"])
def test_baselines_learn_the_easiest_task_from_tokens(cell):
    score, _ = baselines.evaluate(
        cell, TASKS["4"], fold("4", 250), 0, Training(updates=200, rate=0.02)
    )
    assert score >= 0.75  # a guess between the two ends gets half


def test_the_gated_model_carries_news_further_than_it_was_taught():
    *_, (untaught, _) = reachability.accuracies("gated", [2, 4, 8, 12], seed=0)
    assert untaught > 0.9


def test_the_fixed_point_carries_news_only_as_far_as_it_was_taught():
    (_, near), (untaught, taught) = reachability.accuracies("fixed-point", [2, 4], seed=0)
    assert min(near, taught) > 0.95
    assert untaught < 0.7
