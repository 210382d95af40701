"""Which holder each node belongs to, and which nodes have left their structure."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from extractors.heap.arrays import Adjacency, among, components, marked
from extractors.heap.links import Family, Pointers
from ggsnn.graph import Ints, Mask


def by_holder(family: Family) -> list[Family]:
    """Split a family by class of holder, since a stack and a ring may use one node class."""
    held: dict[str, list[Pointers]] = defaultdict(list)
    for slot, pointers in family.pointers.items():
        if slot.holder is not None:
            held[slot.holder].append(pointers)
    sources, targets = family.edges(tuple(family.links))
    parts: list[tuple[str | None, Mask]] = []
    unclaimed = np.ones(family.size, np.bool_)
    if held:
        component = components(family.size, sources, targets)
        for holder in sorted(held, key=lambda name: _rank(held[name])):
            entered = marked(family.size, *(component[p.nodes] for p in held[holder]))
            if (part := entered[component] & unclaimed).any():
                parts.append((holder, part))
                unclaimed &= ~part
    if unclaimed.any():
        parts.append((None, unclaimed))

    anchored = marked(family.size, *(p.nodes for some in held.values() for p in some))
    named = marked(family.size, *(pointers.nodes for pointers in family.pointers.values()))
    families = []
    for name, part in parts:
        own = marked(family.size, *(p.nodes for p in held.get(name or "", ())))
        inside = part[sources] & (sources != targets)
        live = part & ~_stale(part, sources[inside], targets[inside], own, anchored, named)
        if live.all():
            return [replace(family, holder=name)]
        families.append(family.restricted(live, name))
    return families


def _rank(slots: list[Pointers]) -> tuple[bool, bool, int]:
    """Before an index of the nodes, or a crowd of handles to them, comes what has their ends."""
    single = [pointers for pointers in slots if not pointers.many]
    holders = max(len(pointers.holders) for pointers in single or slots)
    return not single, len(single) < 2, holders


def _stale(
    part: Mask, sources: Ints, targets: Ints, own: Mask, anchored: Mask, named: Mask
) -> Mask:
    """The nodes that were unlinked but still point into the structure.

    Args:
        own, anchored, named: The nodes that this holder, any holder, and anything points at.
    """
    size = len(part)
    stale = np.zeros(size, np.bool_)
    if not (marked(size, sources) & ~marked(size, targets) & ~own).any():
        return stale
    if own.any():
        unheld = _unreached(sources, targets, anchored)
        if 2 * unheld.sum() < part.sum():
            stale |= unheld
    answered = among(sources * size + targets, targets * size + sources)
    if not answered.any():
        return stale
    # Where links come in pairs, a node that no neighbour points back at has left.
    gone = stale | _unreached(sources, targets, named)
    stays = ~gone[sources]
    loose = marked(size, sources[stays]) & ~marked(size, targets[stays]) & ~own
    core = stays & ~loose[sources]
    if 2 * answered[core].sum() <= core.sum():
        return stale
    needed = stays & ~marked(size, targets[core])[targets]
    return gone | (loose & ~marked(size, sources[needed]))


def _unreached(sources: Ints, targets: Ints, kept: Mask) -> Mask:
    """The linking nodes that neither a kept node nor a cycle leads to."""
    size = len(kept)
    incoming = np.bincount(targets, minlength=size)
    order = (marked(size, sources) & (incoming == 0) & ~kept).nonzero()[0].tolist()
    if order:
        graph, waiting = Adjacency(size, sources, targets), (incoming + kept).tolist()
        for node in order:
            for target in graph.targets[graph.starts[node] : graph.starts[node + 1]]:
                waiting[target] -= 1
                if not waiting[target]:
                    order.append(target)
    return marked(size, np.array(order, np.int64))
