import shlex
from pathlib import Path
from random import Random

import numpy as np
import pytest

from corpora.lint_corpus.fixes import repaired
from corpora.lint_model import cases, shards
from corpora.lint_model.examples import variants
from corpora.lint_model.mistakes import plausible
from corpora.lint_model.reading import usages
from ggsnn.nn.model import Ggsnn
from ggsnn.nn.trainer import Training, train
from heapgnn.lint.names.problem import config

SOURCE = Path(shlex.__file__)


@pytest.fixture(scope="module")
def examples():
    random = Random(0)
    return [each for usage in usages([SOURCE]) for each in variants(usage, random)]


def test_stored_examples_teach_what_fresh_ones_do(examples, tmp_path):
    shards.write(tmp_path / "shard.npz", examples)
    stored = shards.Shards([tmp_path / "shard.npz"])
    model = Ggsnn(config(width=8, steps=2))
    losses = [model(list(each)).item() for each in (examples, stored)]
    assert np.isclose(*losses, rtol=1e-3)


def test_the_examples_can_be_learned(examples):
    training = Training(updates=40, batch_size=8, rate=0.02, check_every=10)
    losses = train(Ggsnn(config(width=16, steps=2)), examples, training, title=None).losses
    assert losses[-1] < 0.7 * losses[0]


def test_a_written_mistake_is_undone_by_its_repair(tmp_path):
    written = [
        cases.written(case, tmp_path / f"{number}.py")
        for number, case in enumerate(cases.injected([SOURCE], plausible))
    ]
    assert len(written) > 5
    for bug in filter(None, written):
        assert bug.path.read_text() != SOURCE.read_text()
        assert repaired(bug) == SOURCE.read_text()
