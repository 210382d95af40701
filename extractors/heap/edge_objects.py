"""Links that pass through an object of another class, as `vertex.edges[0].target` does."""

import numpy as np

from extractors.heap.arrays import grouped, spans
from extractors.heap.links import CONTAINERS, Route
from extractors.heap.reach import Reach, References


def through_edge_objects(references: References, reach: Reach) -> Reach:
    """`reach`, with the two hops through each edge object joined under the node's own field."""
    lineage = references.classes.lineage
    sources = lineage[references.type_of[reach.origin]]
    targets = lineage[references.type_of[reach.target]]
    keys = sources * len(lineage) + targets
    pairs = {divmod(key, len(lineage)) for key in np.unique(keys).tolist()}
    mutual = [(a, b) for a, b in pairs if (b, a) in pairs and (b, b) not in pairs]
    if not mutual:
        return reach
    hops = {divmod(key, len(lineage)): rows for key, rows in grouped(keys)}
    passes = {}
    for node, edge in sorted(mutual):
        out, back = reach.rows(hops[node, edge]), reach.rows(hops[edge, node])
        if _are_edges(out, back):
            passes[node, edge] = out, back
    keep = np.ones(len(keys), np.bool_)
    parts = []
    for (node, edge), (out, back) in passes.items():
        # Where each class could be the other's edge, the one that branches is the node.
        if (edge, node) in passes and (_branching(out), node) < (_branching(back), edge):
            continue
        if len((joined := _joined(out, back)).origin):
            parts.append(joined)
            keep[hops[edge, node]] = False
    return Reach.joined([reach.rows(keep), *parts])


def _are_edges(out: Reach, back: Reach) -> bool:
    """An edge belongs to one node or to its two ends. A holder is shared by all its nodes."""
    span = int(out.origin.max()) + 1
    _, sharers = np.unique(np.unique(out.target * span + out.origin) // span, return_counts=True)
    if sharers.max() == 1:
        return True
    listed = bool((out.route & CONTAINERS).any())
    plain_ends = not (back.route & CONTAINERS).any()
    return bool(sharers.max() == 2 and plain_ends and (listed or len(sharers) > 2))


def _branching(rows: Reach) -> tuple[bool, int]:
    return bool((rows.route & CONTAINERS).any()), len(np.unique(rows.name))


def _joined(out: Reach, back: Reach) -> Reach:
    first = back.origin.searchsorted(out.target)
    rows, which = spans(first, back.origin.searchsorted(out.target, side="right") - first)
    out, back = out.rows(which), back.rows(rows)
    position = np.where(out.route & CONTAINERS, out.position, back.position)
    route = out.route | back.route | int(Route.EDGE_OBJECT)
    return Reach(out.origin, out.name, back.target, position, route).rows(back.target != out.origin)
