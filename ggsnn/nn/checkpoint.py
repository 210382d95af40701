"""A training run's state on disk, as safetensors."""

import json
from dataclasses import dataclass, field
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from ggsnn.files import replacing


@dataclass
class Progress:
    """How far a run has come.

    Attributes:
        losses: The mean training loss between checks.
        scores: The validation score at each check.
        best: The weights that scored highest, the latest among equals.
    """

    updates: int = 0
    losses: list[float] = field(default_factory=list)
    scores: list[float] = field(default_factory=list)
    best: dict[str, Tensor] = field(default_factory=dict, repr=False)


def save(
    path: Path, model: nn.Module, optimizer: torch.optim.Optimizer, progress: Progress
) -> None:
    tensors = {f"model/{name}": tensor for name, tensor in model.state_dict().items()}
    tensors |= {f"best/{name}": tensor for name, tensor in progress.best.items()}
    for index, moments in optimizer.state_dict()["state"].items():
        tensors |= {f"optimizer/{index}/{name}": tensor for name, tensor in moments.items()}
    history = json.dumps([progress.updates, progress.losses, progress.scores])
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as scratch:
        save_file(tensors, scratch, {"history": history})


def resume(path: Path, model: nn.Module, optimizer: torch.optim.Optimizer) -> Progress:
    tensors = load_file(path)
    model.load_state_dict(_under("model", tensors))
    state = optimizer.state_dict()
    for key, tensor in _under("optimizer", tensors).items():
        index, name = key.split("/")
        state["state"].setdefault(int(index), {})[name] = tensor
    optimizer.load_state_dict(state)
    with safe_open(path, "pt") as file:
        updates, losses, scores = json.loads(file.metadata()["history"])
    return Progress(updates, losses, scores, _under("best", tensors))


def load_weights(path: Path, model: nn.Module) -> None:
    """Give `model` a checkpoint's best weights, or its latest where nothing was validated."""
    tensors = load_file(path)
    model.load_state_dict(_under("best", tensors) or _under("model", tensors))


def _under(prefix: str, tensors: dict[str, Tensor]) -> dict[str, Tensor]:
    return {
        key.removeprefix(f"{prefix}/"): tensor
        for key, tensor in tensors.items()
        if key.startswith(f"{prefix}/")
    }
