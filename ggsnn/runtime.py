"""Runs a saved model on onnxruntime, with no torch.

A model file is a ZIP of `model.json` (format, config, metadata), `encoder.onnx` and `step.onnx`.
"""

import json
import os
import zipfile
from typing import Any

import numpy as np

from ggsnn.batch import Arrays
from ggsnn.config import Config
from ggsnn.decode import StepScores
from ggsnn.graph import Floats
from ggsnn.onnx_library import onnxruntime

FORMAT = 1
HEADER, ENCODER, STEP = "model.json", "encoder.onnx", "step.onnx"


class ModelFileError(ValueError):
    """A model file is damaged, or comes from a later release."""


class Runtime:
    """A saved model, ready for `ggsnn.decode`.

    Attributes:
        metadata: What was saved beside the weights, such as a vocabulary or a temperature.
        parameters: How many weights were trained.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        try:
            with zipfile.ZipFile(path) as archive:
                header = json.loads(archive.read(HEADER))
                if header["format"] > FORMAT:
                    raise ModelFileError(
                        f"{path} has format {header['format']}, and this release reads up to "
                        f"{FORMAT}: upgrade heapgnn"
                    )
                self._encoder = _Session(archive.read(ENCODER))
                self._step = _Session(archive.read(STEP))
            self.config = Config(**header["config"])
            self.metadata: dict[str, Any] = header["metadata"]
            self.parameters: int = header["parameters"]
        except (zipfile.BadZipFile, json.JSONDecodeError, KeyError, TypeError) as error:
            raise ModelFileError(f"{path} is not a whole model file: {error}") from error

    def run_encoder(self, inputs: Arrays) -> Floats:
        return self._encoder.run(inputs)["memory"]

    def run_step(self, inputs: Arrays) -> StepScores:
        scores = self._step.run(inputs)
        absent = np.empty((0, 0), np.float32)
        return StepScores(*(scores.get(f"{name}_scores", absent) for name in StepScores._fields))


class _Session:
    def __init__(self, model: bytes) -> None:
        options = onnxruntime.SessionOptions()
        # With more threads, ScatterND adds messages with a race and gives wrong sums.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.enable_mem_pattern = False  # every batch has its own shape
        self._session = onnxruntime.InferenceSession(
            model, options, providers=["CPUExecutionProvider"]
        )
        self._inputs = [each.name for each in self._session.get_inputs()]
        self._outputs = [each.name for each in self._session.get_outputs()]

    def run(self, inputs: Arrays) -> dict[str, Floats]:
        results = self._session.run(self._outputs, {name: inputs[name] for name in self._inputs})
        return dict(zip(self._outputs, results, strict=True))
