"""Exports the tuned networks, and fits confidences and thresholds on the validation packages."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from corpora.lint_corpus.fixes import real_bugs
from corpora.lint_corpus.packages import selection
from corpora.lint_model import cases, sightings
from corpora.lint_model.mistakes import plausible
from corpora.lint_model.reading import BUILD, packages
from corpora.lint_model.sightings import Rivals, Sighting
from corpora.lint_model.stages import CONFIRM, SCREEN, Recipe
from corpora.regression import regress
from ggsnn.nn.checkpoint import load_weights
from ggsnn.nn.export import export
from ggsnn.nn.model import Ggsnn
from heapgnn.lint import thresholds
from heapgnn.lint.names.calibration import chance
from heapgnn.lint.names.rules import NameRules

SCREEN_FLOOR, CONFIRM_FLOOR = -1.0, -1.0
LINES_A_BUG = 1_000  # in code that has just been written; half like real bugs, half like injected
ALARMS_IN_10_000_LINES = {"HG101": 0.45, "HG102": 0.2, "HG103": 0.05}
_LOWEST_DEFAULT = 0.4  # below it, a rule's few validation alarms say little about other projects
_INJECTED_SHARE = 0.06
_RIDGE = 0.3


class Weights(NamedTuple):
    located: list[float]
    repaired: list[float]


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
    _export(CONFIRM, thresholds.CONFIRM, floor=CONFIRM_FLOOR, **weights._asdict())
    print("thresholds:", least_confidences(sound, weights, lines))


def fit(sound: list[Rivals], faulty: Sequence[list[Rivals]], bugs: float) -> Weights:
    """Each kind of faulty unit counts for an equal share of the `bugs` expected among the sound."""
    kinds = [(sound, 1.0), *((kind, bugs / len(faulty) / len(kind)) for kind in faulty)]
    units = [(rivals, count) for kind, count in kinds for rivals in kind if rivals]
    rows = [(each, count) for rivals, count in units for each in rivals]
    repaired = _regress([(each.features, each.is_repaired, count) for each, count in rows])
    chosen = [(_likeliest(rivals, repaired), count) for rivals, count in units]
    located = _regress([(each.features, each.is_located, count) for each, count in chosen])
    return Weights(located, repaired)


def least_confidences(sound: list[Rivals], weights: Weights, lines: int) -> dict[str, float]:
    reported = [_likeliest(rivals, weights.repaired) for rivals in sound]
    least = {}
    for code, rate in ALARMS_IN_10_000_LINES.items():
        alarms = [chance(each.features, weights.located) for each in reported if each.code == code]
        first_too_many = sorted(alarms, reverse=True)[int(rate * lines / 10_000)]
        least[code] = max(int(first_too_many * 100 + 1) / 100, _LOWEST_DEFAULT)
    return least


def _likeliest(rivals: Rivals, repaired: list[float]) -> Sighting:
    return max(rivals, key=lambda each: chance(each.features, repaired))


def _regress(rows: Sequence[tuple[list[float], bool, float]]) -> list[float]:
    features, labels, counts = zip(*rows, strict=True)
    return regress(features, labels, counts, _RIDGE)


def _export(recipe: Recipe, path: Path, **metadata: float | list[float]) -> None:
    model = Ggsnn(recipe.config)
    load_weights(recipe.tuned, model)
    export(model, path, metadata)
