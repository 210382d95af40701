"""Builds both networks: `python -m corpora.lint_model [STAGE...]`. Every stage can be resumed."""

import argparse

from corpora.lint_model.calibrating import calibrate
from corpora.lint_model.stages import CONFIRM, SCREEN, learn, make_examples
from corpora.lint_model.tuning import tune
from extractors.source.collector import collecting_rarely

_STAGES = {
    "examples": make_examples,
    "screen": lambda: learn(SCREEN),
    "confirm": lambda: learn(CONFIRM),
    "tune-screen": lambda: tune(SCREEN),
    "tune-confirm": lambda: tune(CONFIRM),
    "calibrate": calibrate,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m corpora.lint_model")
    parser.add_argument("stages", nargs="*", help=f"of {', '.join(_STAGES)}; by default all")
    with collecting_rarely():
        for name in parser.parse_args().stages or _STAGES:
            _STAGES[name]()


if __name__ == "__main__":
    main()
