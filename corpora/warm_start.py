"""Lets a recipe go on from a shipped model, which costs far less than training afresh."""

import zipfile
from pathlib import Path

import onnx
import torch
from torch import Tensor

from ggsnn.runtime import ENCODER, STEP

_PREFIX = "model."


def exported_weights(path: Path) -> dict[str, Tensor]:
    """The state dictionary of the model that was exported to `path`."""
    with zipfile.ZipFile(path) as archive:
        graphs = [onnx.load_from_string(archive.read(part)).graph for part in (ENCODER, STEP)]
    return {
        each.name.removeprefix(_PREFIX): torch.tensor(onnx.numpy_helper.to_array(each))
        for graph in graphs
        for each in graph.initializer
        if each.name.startswith(_PREFIX)
    }
