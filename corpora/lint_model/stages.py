"""Making examples with injected mistakes, and learning from them."""

import gc
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from corpora.lint_model import shards
from corpora.lint_model.examples import variants
from corpora.lint_model.reading import BUILD, packages, usages
from corpora.packages import Split
from extractors.source.usage.schema import FIRST_WORD
from ggsnn.config import Config
from heapgnn.lint.names.problem import config

if TYPE_CHECKING:
    from ggsnn.nn.model import Ggsnn

_VALIDATION_FILES = 5  # of each package
_VALIDATION_EXAMPLES = 1_500
_BATCH = 48


class Recipe(NamedTuple):
    name: str
    config: Config
    updates: int
    rate: float

    @property
    def checkpoint(self) -> Path:
        return BUILD / f"{self.name}.safetensors"


SCREEN = Recipe("screen", config(width=32, steps=4), 9_000, 0.006)
CONFIRM = Recipe("confirm", config(width=64, steps=7), 24_000, 0.003)


def make_examples() -> None:
    splits: dict[Split, int | None] = {"validation": _VALIDATION_FILES, "train": None}
    for split, most in splits.items():
        (BUILD / split).mkdir(parents=True, exist_ok=True)
        for name, paths in packages(split).items():
            if not (shard := BUILD / split / f"{name}.npz").exists():
                random, chosen = Random(name), paths[len(paths) // 2 :][:most] if most else paths
                shards.write(shard, (e for usage in usages(chosen) for e in variants(usage, random)))
                print(split, name, flush=True)


def learn(recipe: Recipe) -> "Ggsnn":
    from ggsnn.nn.model import Ggsnn
    from ggsnn.nn.trainer import Training, train

    model = Ggsnn(recipe.config)
    assert model.embedding is not None
    # A rare word keeps most of its first value, which is then only noise.
    model.embedding.data[FIRST_WORD:] *= 0.1
    held = shards.Shards((BUILD / "validation").glob("*.npz"))
    sample = [held[i] for i in Random(0).sample(range(len(held)), _VALIDATION_EXAMPLES)]
    batches = [sample[start : start + 30] for start in range(0, len(sample), 30)]
    examples = shards.Shards((BUILD / "train").glob("*.npz"))
    gc.freeze()
    train(
        model,
        examples,
        Training(
            updates=recipe.updates,
            batch_size=_BATCH,
            rate=recipe.rate,
            weight_decay=0.02,
            check_every=recipe.updates // 20,
        ),
        validate=lambda: -sum(float(model(batch)) for batch in batches) / len(batches),
        checkpoint_path=recipe.checkpoint,
        title=recipe.name,
    )
    return model
