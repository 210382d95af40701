"""The logistic regression that calibrates each model's confidence."""

import numpy as np
from numpy.typing import ArrayLike

_NEWTON_STEPS = 25


def regress(
    features: ArrayLike, labels: ArrayLike, counts: ArrayLike = 1.0, ridge: float = 0.0
) -> list[float]:
    """A weight for each column of `features`. `counts` says how much each row stands for."""
    inputs, truth, mass = (np.asarray(each, np.float64) for each in (features, labels, counts))
    weights = np.zeros(inputs.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        slope = inputs.T @ (mass * (chances - truth)) + ridge * weights
        curvature = (inputs.T * mass * chances * (1 - chances)) @ inputs
        weights -= np.linalg.solve(curvature + ridge * np.eye(len(weights)), slope)
    return [float(weight) for weight in weights]
