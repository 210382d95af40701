"""Finishing a network on real fixes, and on the sound code that it most wrongly suspects."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from corpora.lint_corpus.fixes import real_bugs
from corpora.lint_model import shards
from corpora.lint_model.cases import real
from corpora.lint_model.examples import example
from corpora.lint_model.reading import BUILD
from corpora.lint_model.stages import SCREEN, Recipe
from extractors.source.usage.edits import edited
from extractors.source.usage.graph import Usage
from ggsnn.decode import weigh
from ggsnn.example import Example
from ggsnn.grammar import Prompt
from ggsnn.nn.checkpoint import load_weights
from ggsnn.nn.model import Ggsnn
from ggsnn.nn.trainer import Training, train

_UPDATES = 500
_RATE = 0.15  # of the first training's
_REAL, _HARD, _ORDINARY = 4, 16, 28  # in each batch; a real bug brings its fix along
_SEARCHED, _KEPT = 120_000, 6_000


def tune(recipe: Recipe) -> None:
    ordinary = shards.Shards((BUILD / "train").glob("*.npz"))
    hard, pairs = _hard_negatives(ordinary), list(_real_pairs())

    def batch(random: np.random.Generator, _size: int) -> list[Example]:
        return [
            *(each for i in random.integers(len(pairs), size=_REAL) for each in pairs[i]),
            *(hard[i] for i in random.integers(len(hard), size=_HARD)),
            *(ordinary[i] for i in random.integers(len(ordinary), size=_ORDINARY)),
        ]

    model = Ggsnn(recipe.config)
    load_weights(recipe.checkpoint, model)
    # A few hundred bugs would otherwise be learned by their names.
    assert model.embedding is not None
    model.embedding.requires_grad_(False)
    training = Training(updates=_UPDATES, rate=recipe.rate * _RATE)
    train(model, batch, training, checkpoint_path=recipe.tuned, title=f"{recipe.name}, tuning")


def _real_pairs() -> Iterator[tuple[Example, Example]]:
    for _, case in real(real_bugs("train")):
        if broken := example(case.usage, [case.fault]):
            with edited(case.fix()):
                if fixed := example(Usage(case.usage.unit, case.usage.context)):
                    yield broken, fixed


def _hard_negatives(examples: Sequence[Example]) -> Sequence[Example]:
    path = BUILD / "hard.npz"
    if not path.exists():
        screen = Ggsnn(SCREEN.config)
        load_weights(SCREEN.checkpoint, screen)
        order = Random(0).sample(range(len(examples)), min(len(examples), 3 * _SEARCHED))
        doubts = {}
        for start in range(0, len(order), 200):
            some = {index: examples[index] for index in order[start : start + 200]}
            sound = {index: each for index, each in some.items() if each.lessons[0].right[0]}
            shares = weigh(screen, [(each.graph, _opening(each)) for each in sound.values()])
            doubts |= {index: share[0] for index, share in zip(sound, shares, strict=True)}
        worst = sorted(doubts, key=doubts.__getitem__)[:_KEPT]
        shards.write(path, (examples[index] for index in worst))
    return shards.Shards([path])


def _opening(sound: Example) -> Prompt:
    offered = np.zeros((sound.focused.nodes, SCREEN.config.node_classes), np.bool_)
    offered[tuple(sound.lessons[0].offered.T)] = True
    return Prompt(offered)
