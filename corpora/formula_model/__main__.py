"""Trains the formula network and exports it: python -m corpora.formula_model"""

import argparse
from functools import cache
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
)
PAPER_SHARE = 0.15
VALIDATION_SIZE = 250


def training_problem(number: int) -> Problem:
    rng = Random(f"train {number}")
    while True:
        problem = paper_problem("train", rng) if rng.random() < PAPER_SHARE else wide_problem(rng)
        if not is_held_out(problem):
            return problem._replace(heaps=[])


def example(problem: Problem) -> Example:
    grammar = problem.grammar()
    return Example.build(grammar.graph, grammar, grammar.spell(problem.atoms))


def exact_match(model: Ggsnn, problems: list[Problem]) -> float:
    grammars = [problem.grammar() for problem in problems]
    found = decode(model, [(grammar.graph, grammar) for grammar in grammars])
    rows = zip(problems, grammars, found, strict=True)
    return float(np.mean([list(best.choices) == g.spell(p.atoms) for p, g, (best,) in rows]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--problems", type=int, default=50_000)
    parser.add_argument("--updates", type=int, default=6_000)
    parser.add_argument("--checkpoint", type=Path, help="resume from, and save to, this file")
    parser.add_argument("--output", type=Path, default=MODEL)
    options = parser.parse_args()

    rng = Random("validation")
    held_out = [paper_problem("validation", rng) for _ in range(VALIDATION_SIZE)]
    wide = [wide_problem(rng) for _ in range(VALIDATION_SIZE)]
    model = Ggsnn(CONFIG)
    problem = cache(training_problem)

    def draw(generator: np.random.Generator, size: int) -> list[Example]:
        return [
            example(problem(n)) for n in generator.integers(options.problems, size=size).tolist()
        ]

    def validate() -> float:
        scores = exact_match(model, held_out), exact_match(model, wide)
        print(
            "exact: {:.3f} of the paper's formulas, {:.3f} of wider ones".format(*scores),
            flush=True,
        )
        return sum(scores) / 2

    training = Training(
        updates=options.updates, batch_size=12, rate=0.006, weight_decay=0.02, check_every=500
    )
    train(model, draw, training, validate=validate, checkpoint_path=options.checkpoint)
    export(model, options.output)


if __name__ == "__main__":
    main()
