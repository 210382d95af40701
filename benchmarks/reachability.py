"""Reachability at growing distance: how far the original GNN and the GG-NN carry news.

python -m benchmarks.reachability [--distances 2 4 8] [--seeds 3]
"""

import argparse
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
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
_TESTS = 100
_CONFIG = Config(edge_types=1, annotation_size=2, node_classes=2, width=8, hidden=8)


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


def _reaching(model: Ggsnn, distance: int) -> Ggsnn:
    """The same weights with steps to spare. The fixed point stops once it has settled."""
    spare = 4 if model.config.propagation == "gated" else 30
    longer = Ggsnn(replace(model.config, steps=distance + spare))
    longer.load_state_dict(model.state_dict())
    return longer


def accuracies(
    propagation: Propagation, distances: Sequence[int], seed: int, updates: int = 100
) -> list[tuple[float, float]]:
    """Teach one model each distance in turn, testing it there just before and just after."""
    model = Ggsnn(replace(_CONFIG, propagation=propagation), seed)
    random = np.random.default_rng(seed)
    training = Training(updates=updates, batch_size=16, rate=0.01, seed=seed)
    found = []
    for far in distances:
        model = _reaching(model, far)
        tests = [problem(far, random) for _ in range(_TESTS)]
        before = solved(model, tests)
        examples = [Example.build(*problem(1 + n % far, random)) for n in range(400)]
        train(model, examples, training, title=None)
        found.append((before / _TESTS, solved(model, tests) / _TESTS))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--distances", type=int, nargs="+", default=[2, *range(4, 33, 4)])
    parser.add_argument("--seeds", type=int, default=3)
    options = parser.parse_args()

    torch.set_num_threads(1)
    print("| Distance |", " | ".join(map(str, options.distances)), "|")
    print("|---" * (1 + len(options.distances)) + "|")
    models: dict[str, Propagation] = {"GNN": "fixed-point", "GG-NN": "gated"}
    for name, propagation in models.items():
        runs = [accuracies(propagation, options.distances, seed) for seed in range(options.seeds)]
        for when, means in zip(("before", "after"), np.mean(runs, axis=0).T, strict=True):
            cells = " | ".join(f"{100 * mean:.0f}" for mean in means)
            print(f"| {name}, {when} | {cells} |", flush=True)
    print(f"\n{time.process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main()
