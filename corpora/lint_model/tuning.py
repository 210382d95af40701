"""Finishing a network on real fixes, and on the sound code that it most wrongly suspects."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random

import numpy as np

from corpora.lint_corpus.fixes import real_bugs
from corpora.lint_model import shards
from corpora.lint_model.cases import real
from corpora.lint_model.examples import example, spoiled, with_mistakes
from corpora.lint_model.mistakes import left_over
from corpora.lint_model.reading import BUILD, contexts, older_files, packages, usages
from corpora.lint_model.stages import SCREEN, Recipe
from extractors.source.usage.edits import edited
from extractors.source.usage.graph import Usage
from ggsnn.example import Example
from ggsnn.nn.checkpoint import load_weights
from ggsnn.nn.model import Ggsnn
from ggsnn.nn.trainer import Training, train
from heapgnn.lint.names.inquiry import screened

_UPDATES = 500
_RATE = 0.15  # of the first training's
_REAL, _STALE, _HARD, _ORDINARY = 4, 5, 15, 20  # in each batch; a real bug brings its fix along
_SUSPECTED, _LIKELY_REAL = -1.5, 4.0  # the small network's log-odds of a fault
_TWIN_SHARE = 0.4
_STALE_FILES, _LARGEST = 12, 600  # of each package; graph nodes


def tune(recipe: Recipe) -> None:
    ordinary = shards.Shards((BUILD / "train").glob("*.npz"))
    hard = _kept("hard", _hard_negatives)
    stale, pairs = _kept("stale", _stale_names), _kept("real", _real_pairs)

    def batch(random: np.random.Generator, _size: int) -> list[Example]:
        return [
            *(
                pairs[2 * i + k]
                for i in random.integers(len(pairs) // 2, size=_REAL)
                for k in (0, 1)
            ),
            *(stale[i] for i in random.integers(len(stale), size=_STALE)),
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


def _kept(name: str, make: Callable[[], Iterable[Example]]) -> Sequence[Example]:
    if not (path := BUILD / f"{name}.npz").exists():
        shards.write(path, make())
    return shards.Shards([path])


def _real_pairs() -> Iterator[Example]:
    """Each bug, and then its fix."""
    for _, case in real(real_bugs("train")):
        broken = example(case.usage, [case.fault])
        with edited(case.fix()):
            fixed = example(Usage(case.usage.unit, case.usage.context))
        if broken and fixed and shards.fits(broken) and shards.fits(fixed):
            yield from (broken, fixed)


def _stale_names() -> Iterator[Example]:
    random = Random(0)
    for paths in packages("train").values():
        for usage in usages(paths[len(paths) // 2 :][:_STALE_FILES]):
            if random.random() < len(usage.labels) / 100 and len(usage.labels) < _LARGEST:
                yield from filter(None, [with_mistakes(usage, left_over(usage, random))])


def _hard_negatives() -> Iterator[Example]:
    """From code that the networks do not know by heart. Some come with a spoiled twin, or the
    lesson would be that unfamiliar code is sound.
    """
    screen, random = Ggsnn(SCREEN.config), Random(0)
    load_weights(SCREEN.checkpoint, screen)
    for context in contexts(older_files("train")):
        units = (Usage(unit, context) for unit in context.units())
        small = [usage for usage in units if len(usage.labels) < _LARGEST]
        for reading in screened(screen, small, _SUSPECTED):
            if reading.worst < _LIKELY_REAL:
                usage = reading.problem.usage
                yield from filter(None, [example(usage)])
                if random.random() < _TWIN_SHARE:
                    yield from filter(None, [spoiled(usage, random)])
