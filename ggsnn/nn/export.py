"""Saves a trained model as the file that `ggsnn.runtime` runs."""

import copy
import dataclasses
import io
import json
import os
import tempfile
import warnings
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from ggsnn.batch import Arrays, encoder_inputs, step_inputs
from ggsnn.decode import StepScores
from ggsnn.files import replacing
from ggsnn.graph import Graph
from ggsnn.nn.messages import Tensors
from ggsnn.nn.model import Ggsnn
from ggsnn.onnx_library import onnxruntime
from ggsnn.runtime import ENCODER, FORMAT, HEADER, STEP

_Outputs = Callable[[Tensors], dict[str, Tensor]]

_FREE_AXES = {
    "labels": ("nodes", "labels"),
    "focus": ("focus",),
    "memory": ("nodes",),
    "annotations": ("nodes",),
    "graph_of": ("nodes",),
    "sizes": ("graphs",),
    "block_types": ("blocks",),
    "senders": ("blocks", "block"),
    "receivers": ("blocks", "block"),
    "scales": ("blocks", "block"),
}


def export(
    model: Ggsnn, path: str | os.PathLike[str], metadata: Mapping[str, Any] | None = None
) -> None:
    """Save `model`, with any `metadata` that JSON can hold."""
    model = copy.deepcopy(model).to("cpu", torch.float32).eval()
    config = model.config
    graphs = [Graph.build(3, [(0, 0, 1)], annotations=np.zeros((3, config.annotation_size)))] * 2
    whole = encoder_inputs(graphs, config)
    focused = step_inputs(graphs, [graph.annotations for graph in graphs], config)
    focused["memory"] = model.run_encoder(whole)

    def scores(inputs: Tensors) -> dict[str, Tensor]:
        named = zip(StepScores._fields, model.step(inputs)[:3], strict=True)
        return {f"{name}_scores": logits for name, logits in named if logits.numel()}

    header = {
        "format": FORMAT,
        "config": dataclasses.asdict(config),
        "parameters": sum(parameter.numel() for parameter in model.parameters()),
        "metadata": dict(metadata or {}),
    }
    members = {
        HEADER: json.dumps(header).encode(),
        ENCODER: _trace(model, lambda inputs: {"memory": model.encode(inputs)}, whole),
        STEP: _trace(model, scores, focused),
    }
    with replacing(path) as scratch, zipfile.ZipFile(scratch, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content)  # undated, so that rebuilds match


class _Traced(nn.Module):
    def __init__(self, model: Ggsnn, outputs: _Outputs, names: list[str]) -> None:
        super().__init__()
        self.model, self.outputs, self.names = model, outputs, names

    def forward(self, *tensors: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.outputs(dict(zip(self.names, tensors, strict=True))).values())


def _trace(model: Ggsnn, outputs: _Outputs, example: Arrays) -> bytes:
    tensors = {name: torch.from_numpy(array) for name, array in example.items()}
    buffer = io.BytesIO()
    with torch.no_grad(), warnings.catch_warnings():
        # The tracing exporter is deprecated, but takes a second where its successor takes many.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            _Traced(model, outputs, list(tensors)).eval(),
            tuple(tensors.values()),
            buffer,  # type: ignore[arg-type]
            input_names=list(tensors),
            output_names=list(outputs(tensors)),
            dynamic_axes={name: dict(enumerate(_FREE_AXES[name])) for name in tensors},
            opset_version=18,
            dynamo=False,
        )
    return _simplify(buffer.getvalue())


def _simplify(model: bytes) -> bytes:
    """Fold constants and merge repeats now, with portable rewrites, to spare every start-up."""
    with tempfile.TemporaryDirectory() as folder:
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = str(Path(folder, "model.onnx"))
        onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        return Path(options.optimized_model_filepath).read_bytes()
