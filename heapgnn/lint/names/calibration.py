"""Turns the networks' scores for a lead into one probability."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from heapgnn.lint.names.inquiry import Evidence
from heapgnn.lint.names.problem import CODES

_SURE = 0.999  # a prediction is never a proof


def features(rule: int, evidence: Evidence) -> NDArray[np.float64]:
    return np.array([*np.clip(evidence, -12, 12), *(rule == each for each in CODES)])


def confidence(rule: int, evidence: Evidence, weights: Sequence[float]) -> float:
    return float(_SURE / (1 + np.exp(-features(rule, evidence) @ weights)))
