"""Trains the link network and exports it: python -m corpora.link_model"""

import argparse
import gc
from collections.abc import Mapping, Sequence
from pathlib import Path

import torch

from corpora.link_model.calibration import calibrated
from corpora.link_model.collection import samples
from corpora.link_model.samples import Sample
from corpora.link_model.teaching import Teacher, vocabulary
from ggsnn.config import Config
from ggsnn.nn.export import export
from ggsnn.nn.model import Ggsnn
from ggsnn.nn.trainer import Training, train
from heapgnn.lint.links.cases import Tie
from heapgnn.lint.links.network import Encoder
from heapgnn.lint.thresholds import LINKS

GROUPS = ("generated", "programs", "packages", "released")


def trained(groups: Mapping[str, Sequence[Sample]], labels: list[str], updates: int) -> Ggsnn:
    teacher = Teacher(groups, Encoder(labels))
    print(dict(teacher.tally))
    config = Config(
        edge_types=len(Tie),
        annotation_size=1,
        vocabulary=len(labels) + 1,
        graph_classes=1,
        width=32,
        encoder_steps=1,
        steps=1,
        damping=0.7,
        hidden=32,
        dropout=0.1,
    )
    model = Ggsnn(config)
    assert model.embedding is not None
    with torch.no_grad():
        model.embedding.mul_(0.05)  # a gap sums some sixty labels
    training = Training(updates=updates, batch_size=32, rate=0.005, weight_decay=0.1)
    train(model, teacher, training, title="link model")
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=1_500)
    parser.add_argument("--output", type=Path, default=LINKS)
    options = parser.parse_args()
    groups = {group: samples(group, "train") for group in GROUPS}
    labels = vocabulary(groups)
    gc.freeze()
    model = trained(groups, labels, options.updates)
    held_out = [each for group in ("programs", "packages") for each in samples(group, "validation")]
    calibration = calibrated(model, Encoder(labels), held_out)
    export(model, options.output, {"vocabulary": labels, "calibration": calibration})


if __name__ == "__main__":
    main()
