"""Builds both networks: `python -m corpora.lint_model [STAGE...]`. Every stage can be resumed."""

import argparse

from corpora.lint_model import stages
from extractors.source.collector import collecting_rarely

_STAGES = {
    "examples": stages.make_examples,
    "screen": lambda: stages.learn(stages.SCREEN),
    "confirm": lambda: stages.learn(stages.CONFIRM),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m corpora.lint_model")
    parser.add_argument("stages", nargs="*", help=f"of {', '.join(_STAGES)}; by default all")
    with collecting_rarely():
        for name in parser.parse_args().stages or _STAGES:
            _STAGES[name]()


if __name__ == "__main__":
    main()
