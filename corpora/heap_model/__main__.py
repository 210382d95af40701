"""Trains the heap network and exports it: python -m corpora.heap_model"""

import argparse
from functools import partial
from itertools import chain
from pathlib import Path

import torch

from corpora.heap_model.examples import draw_from, examples
from corpora.heap_model.generated import generated_heap
from corpora.heap_model.real import labelled_heaps
from corpora.heap_model.recorded import generated_runs, program_runs, workload_runs
from corpora.warm_start import exported_weights
from extractors.heap.facts import FIRST_NAME_LABEL, VOCABULARY, Edge
from ggsnn.config import Config
from ggsnn.nn.export import export
from ggsnn.nn.model import Ggsnn, evaluating
from ggsnn.nn.trainer import Training, train
from heapgnn.heap_shapes.grammar import ANNOTATIONS, GRAPH_CLASSES, Role
from heapgnn.heap_shapes.search import MODEL

CONFIG = Config(
    edge_types=len(Edge),
    annotation_size=ANNOTATIONS,
    vocabulary=VOCABULARY,
    node_classes=len(Role),
    graph_classes=GRAPH_CLASSES,
    width=64,
    encoder_steps=3,
    steps=2,
    damping=0.5,
    hidden=64,
)
# Of each batch: generated heaps, heaps of generated programs, and heaps of the train split.
SHARES = (0.72, 0.14, 0.14)
HELD_OUT = 400
RATE = 0.004


def untrained() -> Ggsnn:
    model = Ggsnn(CONFIG)
    assert model.embedding is not None
    with torch.no_grad():
        # A node sums some thirty labels, and a name that training never met should add nothing.
        model.embedding.mul_(0.5)
        model.embedding[FIRST_NAME_LABEL:] = 0
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--heaps", type=int, default=28_000, help="generated heaps")
    parser.add_argument("--programs", type=int, default=400, help="generated programs to run")
    parser.add_argument("--updates", type=int, default=6_500)
    parser.add_argument("--checkpoint", type=Path, help="resume from, and save to, this file")
    parser.add_argument("--start", type=Path, help="go on from this model, at half the rate")
    parser.add_argument("--output", type=Path, default=MODEL)
    options = parser.parse_args()

    pools = [
        list(examples(map(generated_heap, range(options.heaps)))),
        list(examples(labelled_heaps(generated_runs(range(options.programs))))),
        list(examples(labelled_heaps(chain(program_runs("train"), workload_runs("train"))))),
    ]
    held_out = list(examples(map(generated_heap, range(options.heaps, options.heaps + HELD_OUT))))
    print("examples:", *map(len, pools))
    model, rate = untrained(), RATE
    if options.start:
        model.load_state_dict(exported_weights(options.start))
        rate /= 2

    def likelihood() -> float:
        with evaluating(model):
            return -float(model(held_out))

    training = Training(
        updates=options.updates, batch_size=48, rate=rate, weight_decay=0.05, check_every=500
    )
    sampler = partial(draw_from, pools, SHARES)
    train(model, sampler, training, validate=likelihood, checkpoint_path=options.checkpoint)
    export(model, options.output)
    print(f"log-likelihood of a held-out generated formula: {likelihood():.3f}")


if __name__ == "__main__":
    main()
