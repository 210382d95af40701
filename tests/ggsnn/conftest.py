import numpy as np
import pytest
import torch

from ggsnn.grammar import Choice, Prompt
from ggsnn.graph import Graph

torch.set_num_threads(1)


@pytest.fixture
def random_problem():
    """A random graph, a grammar of `length` unconstrained steps, and a random answer."""

    def make(seed, config, nodes=6, edges=9, length=2):
        rng = np.random.default_rng(seed)
        graph = Graph.build(
            nodes,
            rng.integers(0, [nodes, config.edge_types, nodes], (edges, 3)),
            annotations=rng.random((nodes, config.annotation_size)),
            labels=rng.integers(0, config.vocabulary, (nodes, 3)) if config.vocabulary else None,
        )

        def grammar(choices):
            if len(choices) == length:
                return None
            annotations = graph.annotations.copy()
            annotations[[choice.node for choice in choices if choice.node >= 0]] = 1
            return Prompt(
                np.ones((nodes, config.node_classes), bool),
                np.ones(config.graph_classes, bool),
                annotations,
            )

        return graph, grammar, [Choice(int(node)) for node in rng.integers(0, nodes, length)]

    return make
