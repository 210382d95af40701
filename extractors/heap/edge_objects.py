"""Links that pass through an object of another class, as `vertex.edges[0].target` does."""

import numpy as np

from extractors.heap.arrays import among, distinct, grouped, marked, spans
from extractors.heap.links import CONTAINERS, Route
from extractors.heap.reach import Reach, References


def through_edge_objects(references: References, reach: Reach) -> Reach:
    """`reach`, with the two hops through each edge object joined under the node's own field."""
    lineage = references.classes.lineage
    sources = lineage[references.type_of[reach.origin]]
    targets = lineage[references.type_of[reach.target]]
    keys = sources * len(lineage) + targets
    pairs = {divmod(key, len(lineage)) for key in distinct(keys)}
    mutual = [(a, b) for a, b in pairs if a != b and (b, a) in pairs]
    if not mutual:
        return reach
    hops = {divmod(key, len(lineage)): rows for key, rows in grouped(keys)}
    is_container = marked(len(lineage), lineage[references.classes.passable])
    passes = {}
    for node, edge in sorted(mutual):
        if is_container[node] and not is_container[edge]:
            continue
        if (edge, edge) in hops and not _are_twins(reach.rows(hops[edge, edge])):
            continue
        out, back = reach.rows(hops[node, edge]), reach.rows(hops[edge, node])
        if _are_edges(out, back):
            passes[node, edge] = out, back
    keep = np.ones(len(keys), np.bool_)
    parts = []
    for (node, edge), (out, back) in passes.items():
        outranked = (_standing(out, back), node) < (_standing(back, out), edge)
        if (edge, node) in passes and outranked:
            continue
        # A container class was passed through already. Like an edge, it is no holder.
        passed = references.classes.passable[references.type_of[out.target]]
        parts.append(_joined(out.rows(~passed), back))
        if passed.any() or len(parts[-1].origin):
            keep[hops[node, edge]] = keep[hops[edge, node]] = False
    return Reach.joined([reach.rows(keep), *parts])


def _are_twins(rows: Reach) -> bool:
    """Whether objects link to their like only in pairs, as an edge does to its reverse."""
    span = int(max(rows.origin.max(), rows.target.max())) + 1
    answered = among(rows.origin * span + rows.target, rows.target * span + rows.origin)
    return bool(answered.all() and np.diff(rows.origin).all())


def _are_edges(out: Reach, back: Reach) -> bool:
    """An edge belongs to one node or to its two ends. A holder is shared by all its nodes."""
    span = int(out.origin.max()) + 1
    _, sharers = np.unique(np.unique(out.target * span + out.origin) // span, return_counts=True)
    if sharers.max() == 1:
        return True
    listed = bool((out.route & CONTAINERS).any())
    ends = np.unique(back.origin, return_counts=True)[1]
    paired = (back.route & CONTAINERS == Route.TUPLE).all()
    has_ends = not (back.route & CONTAINERS).any() or (paired and (ends == 2).all())
    return bool(sharers.max() == 2 and has_ends and (listed or len(sharers) > 2))


def _standing(out: Reach, back: Reach) -> tuple[int, bool, bool]:
    """Of two classes that alternate, the node has more links, or stands at the top, or branches."""
    at_top = not among(out.origin, back.target).all()
    return len(np.unique(out.name)), at_top, bool((out.route & CONTAINERS).any())


def _joined(out: Reach, back: Reach) -> Reach:
    first = back.origin.searchsorted(out.target)
    rows, which = spans(first, back.origin.searchsorted(out.target, side="right") - first)
    out, back = out.rows(which), back.rows(rows)
    position = np.where(out.route & CONTAINERS, out.position, back.position)
    route = out.route | back.route | int(Route.EDGE_OBJECT)
    return Reach(out.origin, out.name, back.target, position, route).rows(back.target != out.origin)
