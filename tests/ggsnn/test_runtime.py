import json
import os
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import networkx as nx
import numpy as np
import pytest

from ggsnn.batch import encoder_inputs, step_inputs
from ggsnn.config import Config
from ggsnn.decode import decode
from ggsnn.networkx_model import SequenceModel
from ggsnn.nn.export import export
from ggsnn.nn.model import Ggsnn
from ggsnn.runtime import ModelFileError, Runtime

CONFIG = Config(edge_types=3, annotation_size=2, graph_classes=2, width=8, steps=2)
FORMAT_1 = Path(__file__).with_name("format-1.ggsnn")  # made by the example in docs/engine.md


@pytest.mark.parametrize(
    "change",
    [
        {"vocabulary": 9, "encoder_steps": 2, "damping": 0.5, "dropout": 0.5, "node_classes": 3},
        {"vocabulary": 9, "encoder_steps": 2, "steps": 0, "pointer": True, "node_classes": 3},
        {"annotations": "latent", "directions": "concatenated", "lift": "padded"},
        {"annotations": "observed", "shared": False, "graph_classes": 0},
        {"propagation": "fixed-point", "steps": 20, "node_classes": 0},
        {"vocabulary": 9, "annotation_size": 0, "encoder_steps": 1, "steps": 0},
    ],
    ids=str,
)
def test_the_saved_model_predicts_as_torch_does(change, random_problem, tmp_path):
    config = replace(CONFIG, **change)
    model = Ggsnn(config)
    export(model, tmp_path / "model.ggsnn", {"note": "é"})
    runtime = Runtime(tmp_path / "model.ggsnn")
    assert (runtime.config, runtime.metadata) == (config, {"note": "é"})
    problems = [random_problem(s, config, 1 + 5 * s, 20 * s)[:2] for s in range(4)]
    for batch in problems, problems[:1]:
        for ours, theirs in zip(*(decode(n, batch, beam=2) for n in (model, runtime)), strict=True):
            assert [p.choices for p in ours] == [p.choices for p in theirs]
            np.testing.assert_allclose(ours[0].probabilities, theirs[0].probabilities, atol=1e-5)


def test_messages_are_summed_correctly_on_a_large_graph(random_problem, tmp_path):
    model = Ggsnn(CONFIG)
    export(model, tmp_path / "model.ggsnn")
    graph = random_problem(0, CONFIG, nodes=20_000, edges=80_000)[0]
    inputs = step_inputs([graph], [graph.annotations], CONFIG)
    inputs["memory"] = model.run_encoder(encoder_inputs([graph], CONFIG))
    scores = Runtime(tmp_path / "model.ggsnn").run_step(inputs)
    np.testing.assert_allclose(scores.nodes, model.run_step(inputs).nodes, atol=1e-4)


def test_a_format_1_file_still_predicts_and_can_be_saved_again(tmp_path):
    graph = nx.Graph(["ab", "bc", "cd", "be"])
    graph.nodes["a"]["start"] = graph.nodes["d"]["goal"] = True
    SequenceModel.load(FORMAT_1).save(tmp_path / "copy.ggsnn")
    assert SequenceModel.load(tmp_path / "copy.ggsnn").predict([graph]) == [list("abcd")]


def test_running_needs_no_torch_and_leaves_no_telemetry(tmp_path):
    code = (
        "import os, sys; from ggsnn.networkx_model import SequenceModel;"
        f"SequenceModel.load({str(FORMAT_1)!r});"
        "assert 'torch' not in sys.modules and 'ORT_DISABLE_TELEMETRY' not in os.environ"
    )
    subprocess.run([sys.executable, "-c", code], env={"HOME": str(tmp_path)}, check=True)
    assert os.listdir(tmp_path) == []


def test_damaged_and_newer_files_are_refused(tmp_path):
    path = tmp_path / "model.ggsnn"
    path.write_bytes(FORMAT_1.read_bytes()[:-100])
    with pytest.raises(ModelFileError, match="not a whole model file"):
        Runtime(path)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("model.json", json.dumps({"format": 2}))
    with pytest.raises(ModelFileError, match="has format 2"):
        Runtime(path)
