"""Trains the formula network and exports it: python -m corpora.formula_model"""

import argparse
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from corpora.formula_model.problems import Problem, is_held_out, paper_problem, wide_problem
from ggsnn.config import Config
from ggsnn.decode import decode
from ggsnn.example import Example
from ggsnn.nn.export import export
from ggsnn.nn.model import Ggsnn
from ggsnn.nn.trainer import Training, train
from heapgnn.invariants.grammar import ANNOTATIONS, Edge, Label, Word
from heapgnn.invariants.search import MODEL

CONFIG = Config(
    edge_types=len(Edge),
    annotation_size=ANNOTATIONS,
    vocabulary=len(Label) + 1,
    graph_classes=len(Word),
    width=32,
    steps=6,
    damping=0.5,
)
ROUNDS = ((2000, 0.006), (3000, 0.004))  # updates and rate
NEW_PROBLEMS = 20_000  # a round
PAPER_SHARE = 0.15
VALIDATION_SIZE = 300


def training_problem(rng: Random) -> Problem:
    while True:
        problem = paper_problem("train", rng) if rng.random() < PAPER_SHARE else wide_problem(rng)
        if not is_held_out(problem):
            return problem._replace(heaps=[])


def example(problem: Problem) -> Example:
    grammar = problem.grammar()
    return Example.build(grammar.graph, grammar, grammar.spell(problem.atoms))


def mistakes(model: Ggsnn, problems: Sequence[Problem]) -> list[Problem]:
    grammars = [problem.grammar() for problem in problems]
    found = decode(model, [(grammar.graph, grammar) for grammar in grammars])
    rows = zip(problems, grammars, found, strict=True)
    return [p for p, grammar, (best,) in rows if list(best.choices) != grammar.spell(p.atoms)]


def draw(pools: list[list[Problem]], generator: np.random.Generator, size: int) -> list[Example]:
    """Equally many from each pool."""
    share = size // len(pools)
    return [example(pool[n]) for pool in pools for n in generator.integers(len(pool), size=share)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checkpoints", type=Path, help="resume from, and save to, this folder")
    parser.add_argument("--output", type=Path, default=MODEL)
    options = parser.parse_args()

    rng = Random("validation")
    held_out = [paper_problem("validation", rng) for _ in range(VALIDATION_SIZE)]
    wide = [wide_problem(rng) for _ in range(VALIDATION_SIZE)]
    model = Ggsnn(CONFIG)

    def validate() -> float:
        scores = [1 - len(mistakes(model, each)) / VALIDATION_SIZE for each in (held_out, wide)]
        print("exact: {:.3f} of the paper's formulas, {:.3f} of wider ones".format(*scores))
        return sum(scores) / 2

    rng = Random("train")
    problems: list[Problem] = []
    hard: list[Problem] = []
    for number, (updates, rate) in enumerate(ROUNDS):
        new = [training_problem(rng) for _ in range(NEW_PROBLEMS)]
        problems += new
        if number:
            # Most problems are soon easy, so half of each batch comes from those that were not.
            hard += mistakes(model, new)
        training = Training(
            updates=updates,
            batch_size=12,
            rate=rate,
            weight_decay=0.02,
            check_every=1000,
            seed=number,
        )
        train(
            model,
            partial(draw, [problems, hard] if hard else [problems]),
            training,
            validate=validate,
            checkpoint_path=options.checkpoints and options.checkpoints / f"round-{number}",
            title=f"round {number + 1}",
        )
    export(model, options.output)
    print(f"{time.process_time():.0f} CPU seconds")


if __name__ == "__main__":
    main()
