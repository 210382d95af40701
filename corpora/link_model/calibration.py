"""Fits the map from the network's odds to the chance of a real bug."""

from collections.abc import Sequence

import numpy as np

from corpora.link_model.samples import Sample
from corpora.regression import regress
from ggsnn.decode import Network
from heapgnn.lint.links.network import (
    Calibration,
    Encoder,
    log_odds_of_a_fault,
    next_step,
)


def log_odds(network: Network, encoder: Encoder, samples: Sequence[Sample]) -> list[float]:
    """Of each sample that has a graph."""
    problems = [encoder.problem(each.sketch) for each in samples if each.sketch]
    steps = next_step(network, problems, dict.fromkeys(range(len(problems)), ()))
    return [log_odds_of_a_fault(odds) for _, odds in steps]


def calibrated(network: Network, encoder: Encoder, samples: Sequence[Sample]) -> Calibration:
    """A logistic fit. Real bugs are few, so mutants stand in for them, at the same total weight."""
    kinds = np.array([sample.kind for sample in samples if sample.sketch])
    scores = np.array(log_odds(network, encoder, samples))
    inputs = np.column_stack([scores, np.ones_like(scores)])
    is_faulty = kinds != "sound"
    weights = np.where(is_faulty, (kinds == "real").sum() / is_faulty.sum(), 1.0)
    return Calibration(*regress(inputs, is_faulty, weights))
