"""Exports the tuned networks, and fits confidences and thresholds on the validation packages."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from corpora.lint_corpus.fixes import real_bugs
from corpora.lint_corpus.packages import selection
from corpora.lint_model import cases, sightings
from corpora.lint_model.mistakes import plausible
from corpora.lint_model.reading import BUILD, packages
from corpora.lint_model.sightings import Rivals
from corpora.lint_model.stages import CONFIRM, SCREEN, Recipe
from ggsnn.nn.checkpoint import load_weights
from ggsnn.nn.export import export
from ggsnn.nn.model import Ggsnn
from heapgnn.lint import thresholds
from heapgnn.lint.names.calibration import confidence, features
from heapgnn.lint.names.problem import CODES
from heapgnn.lint.names.rules import NameRules

SCREEN_FLOOR, CONFIRM_FLOOR = -1.0, -1.0
LINES_A_BUG = 1_000  # in code that has just been written; half like real bugs, half like injected
ALARMS_IN_10_000_LINES = {"HG101": 0.45, "HG102": 0.2, "HG103": 0.05}
_INJECTED_SHARE = 0.06
_RIDGE = 0.1


def calibrate() -> None:
    draft = BUILD / "screen.ggsnn", BUILD / "confirm.ggsnn"
    _export(SCREEN, draft[0], floor=SCREEN_FLOOR)
    _export(CONFIRM, draft[1], floor=CONFIRM_FLOOR)
    rules = NameRules(*draft)
    paths = [path for paths in packages("validation").values() for path in paths]
    lines = sum(sum(files.values()) for files in selection("validation").values())
    sound = list(sightings.in_sound(rules, paths))
    real = list(sightings.in_faulty(rules, (c for _, c in cases.real(real_bugs("validation")))))
    injected = list(sightings.in_faulty(rules, cases.injected(paths, plausible, _INJECTED_SHARE)))

    weights = fit(sound, [real, injected], lines / LINES_A_BUG)
    _export(SCREEN, thresholds.SCREEN, floor=SCREEN_FLOOR)
    _export(CONFIRM, thresholds.CONFIRM, floor=CONFIRM_FLOOR, weights=weights)
    print("DEFAULT_CONFIDENCE =", least_confidences(sound, weights, lines))


def fit(sound: list[Rivals], faulty: Sequence[list[Rivals]], bugs: float) -> list[float]:
    """Each kind of faulty unit counts for an equal share of the `bugs` expected among the sound."""
    kinds = [(sound, 1.0), *((kind, bugs / len(faulty) / len(kind)) for kind in faulty)]
    rows = [(each, weight) for kind, weight in kinds for rivals in kind for each in rivals]
    inputs = np.array([features(each.rule, each.evidence) for each, _ in rows])
    labels = np.array([each.is_right for each, _ in rows], np.float64)
    fitted: list[float] = _regress(inputs, labels, np.array([w for _, w in rows])).tolist()
    return fitted


def least_confidences(sound: list[Rivals], weights: list[float], lines: int) -> dict[str, float]:
    reported = [
        max((confidence(each.rule, each.evidence, weights), CODES[each.rule]) for each in rivals)
        for rivals in sound
    ]
    least = {}
    for code, rate in ALARMS_IN_10_000_LINES.items():
        alarms = sorted((sure for sure, other in reported if other == code), reverse=True)
        first_too_many = [*alarms[int(rate * lines / 10_000) :], 0.0][0]
        least[code] = max(int(first_too_many * 100 + 1) / 100, 0.5)
    return least


def _regress(
    inputs: NDArray[np.float64], labels: NDArray[np.float64], counts: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Logistic regression by Newton's method."""
    weights = np.zeros(inputs.shape[1])
    for _ in range(25):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        slope = inputs.T @ (counts * (chances - labels)) + _RIDGE * weights
        curvature = (inputs.T * counts * chances * (1 - chances)) @ inputs
        weights -= np.linalg.solve(curvature + _RIDGE * np.eye(len(weights)), slope)
    return weights


def _export(recipe: Recipe, path: Path, **metadata: float | list[float]) -> None:
    model = Ggsnn(recipe.config)
    load_weights(recipe.tuned, model)
    export(model, path, metadata)
