import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import torch

from ggsnn.config import Config
from ggsnn.example import Example
from ggsnn.nn.checkpoint import load_weights
from ggsnn.nn.model import Ggsnn
from ggsnn.nn.trainer import Training, train

CONFIG = Config(edge_types=2, annotation_size=2, vocabulary=4, graph_classes=1, width=8, steps=2)
TRAINING = Training(updates=30, batch_size=4, rate=0.03, check_every=10)


@pytest.fixture
def examples(random_problem):
    return [Example.build(*random_problem(seed, CONFIG)) for seed in range(6)]


def weights(model):
    return torch.nn.utils.parameters_to_vector(model.parameters()).detach().clone()


def test_an_interrupted_run_ends_as_an_unbroken_one(examples, tmp_path):
    config = replace(CONFIG, dropout=0.2)
    unbroken, resumed = Ggsnn(config), Ggsnn(config, seed=5)
    expected = train(unbroken, examples, TRAINING, validate=lambda: 0)
    scores = iter([0])
    path = tmp_path / "run.safetensors"
    with pytest.raises(StopIteration):
        train(Ggsnn(config), examples, TRAINING, validate=scores.__next__, checkpoint_path=path)
    progress = train(resumed, examples, TRAINING, validate=lambda: 0, checkpoint_path=path)
    assert progress.losses == expected.losses
    assert torch.equal(weights(resumed), weights(unbroken))


def test_the_best_weights_are_kept_and_patience_ends_the_run(examples, tmp_path, capsys):
    model, seen = Ggsnn(CONFIG), []

    def validate():
        seen.append(weights(model))
        return [0.1, 0.7, 0.3, 0.2][len(seen) - 1]

    training = replace(TRAINING, check_every=2, patience=2)
    progress = train(model, examples, training, validate=validate, checkpoint_path=tmp_path / "run")
    assert progress.updates == 8
    assert torch.equal(weights(model), seen[1])
    assert "update 4, loss" in capsys.readouterr().err
    load_weights(tmp_path / "run", model := Ggsnn(CONFIG))
    assert torch.equal(weights(model), seen[1])


def test_reaching_the_goal_ends_the_run(examples):
    progress = train(Ggsnn(CONFIG), examples, replace(TRAINING, goal=1), validate=lambda: 1)
    assert progress.updates == 10


@pytest.mark.parametrize("precision", ["float32", "bfloat16"])
@pytest.mark.parametrize("device", ["cpu", "cuda"])
@pytest.mark.parametrize(
    "change",
    [{"damping": 0.5}, {"annotations": "latent"}, {"propagation": "fixed-point", "steps": 8}],
    ids=str,
)
def test_the_loss_falls(examples, change, device, precision):
    if device == "cuda" and not torch.cuda.is_available():
        pytest.skip("needs a GPU")
    training = replace(TRAINING, device=device, precision=precision)
    losses = train(Ggsnn(replace(CONFIG, **change)), examples, training).losses
    assert losses[-1] < 0.8 * losses[0]


DISTRIBUTED = """
import os, sys
import networkx as nx, torch
from safetensors.torch import save_file
from ggsnn.networkx_model import SequenceModel
from ggsnn.nn.trainer import Training

graphs = [nx.random_labeled_tree(5, seed=seed) for seed in range(9)]
training = Training(updates=5, batch_size=5)
network = SequenceModel.fit(graphs, [[0, 1]] * 9, training, width=8).network
if __name__ == "__main__":
    save_file(network.state_dict(), f"rank{os.environ['RANK']}")
"""


def test_two_processes_learn_what_one_does(tmp_path):
    from safetensors.torch import load_file

    (tmp_path / "job.py").write_text(DISTRIBUTED)
    launch = (
        "-m torch.distributed.run --nproc-per-node 2 --rdzv-backend c10d --local-addr 127.0.0.1"
    )
    subprocess.run(
        [sys.executable, *launch.split(), "--rdzv-endpoint", "127.0.0.1:0", "job.py"],
        cwd=tmp_path,
        check=True,
        timeout=300,
    )
    alone = {"__name__": "alone"}
    exec(DISTRIBUTED, alone)
    for rank in "rank0", "rank1":
        shared = load_file(tmp_path / rank)
        torch.testing.assert_close(shared, dict(alone["network"].state_dict()), atol=1e-4, rtol=0)


def test_the_example_in_the_manual_learns(tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs" / "engine.md").read_text()
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], names)
    assert names["predicted"][:20] == names["paths"][200:220]
