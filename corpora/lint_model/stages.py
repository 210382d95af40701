"""Making examples with injected mistakes, and learning from them."""

import gc
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import NamedTuple

from corpora.lint_model import shards
from corpora.lint_model.examples import variants
from corpora.lint_model.reading import BUILD, packages, usages
from extractors.source.usage.schema import FIRST_WORD
from ggsnn.config import Config
from ggsnn.nn.model import Ggsnn
from ggsnn.nn.trainer import Training, train
from heapgnn.lint.names.problem import config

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

    @property
    def tuned(self) -> Path:
        return BUILD / f"{self.name}.tuned.safetensors"


SCREEN = Recipe("screen", config(width=32, steps=4), 8_000, 0.006)
CONFIRM = Recipe("confirm", config(width=64, steps=7), 16_000, 0.0025)


def make_examples() -> None:
    wanted = {
        BUILD / "validation" / f"{name}.npz": paths[len(paths) // 2 :][:_VALIDATION_FILES]
        for name, paths in packages("validation").items()
    }
    wanted |= {BUILD / "train" / f"{name}.npz": paths for name, paths in packages("train").items()}
    with ProcessPoolExecutor() as pool:
        for shard in pool.map(_make_shard, wanted, wanted.values()):
            print(shard.relative_to(BUILD), flush=True)


def _make_shard(shard: Path, paths: list[Path]) -> Path:
    if not shard.exists():
        shard.parent.mkdir(parents=True, exist_ok=True)
        random = Random(shard.stem)
        shards.write(shard, (each for usage in usages(paths) for each in variants(usage, random)))
    return shard


def learn(recipe: Recipe) -> None:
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
