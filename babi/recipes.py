"""How each graph model is built and trained on each task: our way, and the paper's."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from babi import symmetry
from babi.catalogue import GRAPH_MODELS
from babi.encoding import Encoding
from babi.story import Story
from babi.tasks import Task
from ggsnn.config import Config
from ggsnn.nn.trainer import Training

Augmentation = Callable[[Story], list[Story]]


class _Settings(NamedTuple):
    steps: int
    updates: int
    augment: Augmentation | None = None
    damping: float = 0.0


# Chosen on generated stories. Steps are few: with more, a model tells graphs apart by distant
# features that fifty stories do not rule out.
_OURS = {
    "4": _Settings(1, 60),
    "15": _Settings(3, 100),
    "16": _Settings(4, 200),
    "18": _Settings(2, 300, symmetry.mirrored, damping=0.5),
    "19": _Settings(2, 400, symmetry.turned),
    "shortest_path": _Settings(2, 300, symmetry.stretches),
    "eulerian": _Settings(2, 150),
}

# Width, learning rate and updates, from the authors' code.
_PAPER = {
    "4": (4, 0.01, 100),
    "15": (5, 0.005, 300),
    "16": (6, 0.01, 600),
    "18": (3, 0.01, 400),
    "19": (6, 0.005, 1000),
    "shortest_path": (20, 0.002, 700),
    "eulerian": (20, 0.001, 300),
}


@dataclass(frozen=True)
class Recipe:
    """
    Attributes:
        validated: keep the weights that do best on the validation stories, not the last ones.
    """

    encoding: Encoding
    config: Config
    training: Training
    augment: Augmentation | None = None
    validated: bool = False


def our_recipe(task: Task, model: str) -> Recipe:
    steps, updates, augment, damping = _OURS[task.name]
    variant = _variant(task, model)
    if "annotations" in variant:
        # The network must also work out where its choice leads, which the grammar otherwise does.
        steps, updates = steps + 1, 3 * updates
    encoding = Encoding(task, spare=2 if variant.get("annotations") == "latent" else 0)
    config = replace(_config(encoding, width=16, steps=steps), hidden=0, damping=damping, **variant)
    training = Training(updates=updates, batch_size=32, rate=0.02, weight_decay=0.1)
    return Recipe(encoding, config, training, augment)


def paper_recipe(task: Task, model: str) -> Recipe:
    width, rate, updates = _PAPER[task.name]
    variant = _variant(task, model)
    if task.sequence:
        variant = {"annotations": "latent", **variant}
    # Observed annotations need something to observe, which the paper's graphs do not have.
    encoding = Encoding(task, plain=variant.get("annotations") != "observed")
    if variant.get("annotations") == "latent":
        encoding = replace(encoding, spare=width // 2 - task.arity)
    config = _config(encoding, width=width, steps=5)
    config = replace(config, directions="concatenated", lift="padded", **variant)
    training = Training(
        updates=updates, batch_size=10, rate=rate, schedule="constant", check_every=updates // 20
    )
    return Recipe(encoding, config, training, validated=True)


def _variant(task: Task, model: str) -> dict[str, Any]:
    """With one output step there are no next annotations, and every GGS-NN is the GG-NN."""
    variant = GRAPH_MODELS[model]
    return {} if "annotations" in variant and not task.sequence else variant


def _config(encoding: Encoding, *, width: int, steps: int) -> Config:
    return Config(
        edge_types=len(encoding.task.relations),
        annotation_size=encoding.annotations,
        node_classes=encoding.node_classes,
        graph_classes=encoding.graph_classes,
        width=width,
        steps=steps,
        hidden=width,
    )
