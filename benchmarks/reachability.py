"""Reachability at growing distance: where the original GNN forgets and the GG-NN does not.

python -m benchmarks.reachability [--distances 1 2 4 8] [--seeds 3]
"""

import argparse
import time
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean
from typing import Literal

import numpy as np
import torch

from babi.encoding import Problem, solved
from ggsnn.config import Config
from ggsnn.example import Example
from ggsnn.grammar import Choice, Prompt
from ggsnn.graph import Graph
from ggsnn.nn.model import Ggsnn
from ggsnn.nn.trainer import Training, train

Propagation = Literal["gated", "fixed-point"]
_SOURCE, _GOAL = 0, 1


def problem(distance: int, random: np.random.Generator) -> Problem:
    """Two chains with random twigs. The source starts one, and the goal ends either of them.

    The answer is read at the goal, so news of the source has to travel the whole distance.
    """
    length = distance + 1
    chains = range(length), range(length, 2 * length)
    edges = [(a, 0, b) for chain in chains for a, b in pairwise(chain)]
    nodes = 2 * length + int(random.integers(length))
    edges += [(int(random.integers(twig)), 0, twig) for twig in range(2 * length, nodes)]
    reachable = int(random.integers(2))
    goal = chains[1 - reachable][-1]
    marks = np.zeros((nodes, 2))
    marks[0, _SOURCE] = marks[goal, _GOAL] = 1
    yes_or_no = Prompt(nodes=np.repeat(marks[:, [_GOAL]] > 0, 2, axis=1))
    return Problem(
        Graph.build(nodes, edges, annotations=marks),
        lambda chosen: None if chosen else yes_or_no,
        (Choice(goal, reachable),),
    )


def accuracies(
    propagation: Propagation, distances: Sequence[int], seed: int, updates: int = 1000
) -> list[float]:
    """Train one model on all distances up to the longest, and test it on new graphs at each."""
    longest = max(distances)
    # The fixed point may iterate well past the distance, and stops once it has settled.
    steps = longest if propagation == "gated" else longest + 30
    config = Config(
        edge_types=1,
        annotation_size=2,
        node_classes=2,
        width=8,
        hidden=8,
        steps=steps,
        propagation=propagation,
    )
    model = Ggsnn(config, seed)
    random = np.random.default_rng(seed)
    examples = [Example.build(*problem(1 + n % longest, random)) for n in range(40 * longest)]
    train(
        model, examples, Training(updates=updates, batch_size=16, rate=0.02, seed=seed), title=None
    )
    return [solved(model, [problem(far, random) for _ in range(200)]) / 200 for far in distances]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--distances", type=int, nargs="+", default=[1, 2, 4, 8, 12, 16, 20, 24])
    parser.add_argument("--seeds", type=int, default=3)
    options = parser.parse_args()

    torch.set_num_threads(1)
    print("| Distance |", " | ".join(map(str, options.distances)), "|")
    print("|---" * (1 + len(options.distances)) + "|")
    models: dict[str, Propagation] = {"GNN": "fixed-point", "GG-NN": "gated"}
    for name, propagation in models.items():
        runs = [accuracies(propagation, options.distances, seed) for seed in range(options.seeds)]
        means = (f"{100 * fmean(column):.1f}" for column in zip(*runs, strict=True))
        print(f"| {name} |", " | ".join(means), "|", flush=True)
    print(f"\n{time.process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main()
