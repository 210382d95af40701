"""Graphs joined into the arrays that one call of a network reads."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from ggsnn.config import Config
from ggsnn.grammar import GRAPH
from ggsnn.graph import Floats, Graph, Ints

Arrays = dict[str, Ints | Floats]

_BLOCK_SIZES = np.array([4, 6, 8, 12, 18, 24, 36, 48, 72, 96, 144, 192, 288, 384, 576, 768])
_BLOCK_OVERHEAD = 12  # starting a block's product costs about as much as this many messages


def first_nodes(graphs: Sequence[Graph]) -> list[int]:
    """Where each graph's nodes start in a batch, and then the batch's size."""
    return [0, *accumulate([graph.nodes for graph in graphs])]


def encoder_inputs(graphs: Sequence[Graph], config: Config) -> Arrays:
    """The arrays for the pass over whole graphs. Its result has a row for each focus node."""
    bags = [graph.labels for graph in graphs]
    if len(lengths := {bag.shape[1] for bag in bags}) > 1:
        bags = [_widened(bag, max(lengths)) for bag in bags]
    labels = np.concatenate(bags, dtype=np.int64)
    if not labels.shape[1]:
        labels = _widened(labels, 1)
    _require_below(labels, max(config.vocabulary, 1), "label")
    if all(graph.focus is None for graph in graphs):
        focus = np.arange(len(labels), dtype=np.int64)
    else:
        own = (np.arange(graph.nodes) if graph.focus is None else graph.focus for graph in graphs)
        focus = np.concatenate(list(map(np.add, own, first_nodes(graphs))))
    inputs: Arrays = {"labels": labels, "focus": focus}
    if config.encoder_steps:
        inputs["annotations"] = _join_annotations([g.annotations for g in graphs], config)
        inputs |= _route(graphs, config)
    return inputs


def step_inputs(graphs: Sequence[Graph], annotations: Sequence[Floats], config: Config) -> Arrays:
    """The arrays for one output step on focused graphs, less the encoder's `memory`."""
    sizes = np.array([graph.nodes for graph in graphs], np.int64)
    return {
        "annotations": _join_annotations(annotations, config),
        "graph_of": np.repeat(np.arange(len(graphs), dtype=np.int64), sizes),
        "sizes": sizes,
        **(_route(graphs, config) if config.steps else {}),
    }


def locate_offers(
    offers: Sequence[Ints], starts: Sequence[int], config: Config
) -> tuple[Ints, Ints]:
    """Find each graph's offered choices in a step's node scores then graph scores, laid flat.

    Returns:
        The place of each choice's score, and the graph that it belongs to.
    """
    graph_of = np.repeat(np.arange(len(offers), dtype=np.int64), [len(o) for o in offers])
    node, label = np.concatenate(offers).T
    places = label + np.where(
        node == GRAPH,
        starts[-1] * config.node_classes + graph_of * config.graph_classes,
        (np.array(starts)[graph_of] + node) * config.node_classes,
    )
    if (label >= np.where(node == GRAPH, config.graph_classes, config.node_classes)).any():
        raise ValueError("the grammar offers a class that the model does not have")
    if (node >= np.diff(starts)[graph_of]).any():
        raise ValueError("the grammar offers a node that the graph does not have")
    return places, graph_of


def _widened(labels: Ints, length: int) -> Ints:
    widened = np.zeros((len(labels), length), np.int64)
    widened[:, : labels.shape[1]] = labels
    return widened


def _join_annotations(annotations: Sequence[Floats], config: Config) -> Floats:
    joined = np.concatenate(annotations, dtype=np.float32)
    if joined.shape[1] != config.annotation_size:
        raise ValueError(
            f"the model takes {config.annotation_size} annotations a node, not {joined.shape[1]}"
        )
    return joined


def _require_below(ids: Ints, limit: int, what: str) -> None:
    if ids.size and not 0 <= ids.min() <= ids.max() < limit:
        raise ValueError(
            f"the model knows {what}s 0 to {limit - 1}, not {ids.min()} to {ids.max()}"
        )


def _route(graphs: Sequence[Graph], config: Config) -> Arrays:
    """Lay the messages out in equal blocks that each have one type.

    Then a single batched product computes every message, however many types there are, and the
    exported model needs no loop over them. Padding is sent to a spare inlet past the last node.

    Returns:
        block_types: [blocks]
        senders: [blocks, block] nodes.
        receivers: [blocks, block] inlets, of which each node has `config.inlets` in a row.
        scales: [blocks, block, 1], with damping only.
    """
    starts = first_nodes(graphs)
    edges = np.concatenate([graph.edges for graph in graphs])
    shift = np.repeat(starts[:-1], [len(graph.edges) for graph in graphs])
    source, forward, target = edges[:, 0] + shift, edges[:, 1], edges[:, 2] + shift
    _require_below(forward, config.edge_types, "edge type")

    inlets = config.inlets
    types = np.concatenate([forward, forward + config.edge_types])
    counts = np.bincount(types, minlength=1)
    needed = -(-counts // _BLOCK_SIZES[:, None])
    cheapest = np.argmin(needed.sum(axis=1) * (_BLOCK_SIZES + _BLOCK_OVERHEAD))
    block, blocks = int(_BLOCK_SIZES[cheapest]), needed[cheapest]
    blocks[0] = max(blocks[0], 1)  # an edgeless batch still needs arrays with rows
    padding = blocks * block - counts

    # A stable sort of small integers is a radix sort, and keeps each type's edges in node order.
    order = np.argsort(types.astype(np.min_scalar_type(len(counts))), kind="stable")
    slots = np.arange(len(types)) + np.repeat(np.cumsum(padding) - padding, counts)
    senders = np.zeros(blocks.sum() * block, np.int64)
    senders[slots] = np.concatenate([source, target])[order]
    receivers = np.full(len(senders), starts[-1] * inlets, np.int64)
    receivers[slots] = np.concatenate([target * inlets, source * inlets + inlets - 1])[order]
    block_types = np.repeat(np.arange(len(blocks), dtype=np.int64), blocks)

    routes: Arrays = {
        "block_types": block_types,
        "senders": senders.reshape(-1, block),
        "receivers": receivers.reshape(-1, block),
    }
    if config.damping:
        alike = np.repeat(block_types, block) * (starts[-1] * inlets + 1) + receivers
        _, group, sizes = np.unique(alike, return_inverse=True, return_counts=True)
        routes["scales"] = (
            (sizes ** -float(config.damping)).astype(np.float32)[group].reshape(-1, block, 1)
        )
    return routes
