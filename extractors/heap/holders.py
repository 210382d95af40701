"""Which holder each node belongs to, and which nodes have left their structure."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from extractors.heap.arrays import among, components, marked
from extractors.heap.links import Family, Pointers
from ggsnn.graph import Ints, Mask

MAX_STALE_CHAIN = 8  # The checker passes over longer ones when it starts from a root.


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
    families = []
    for name, part in parts:
        own = marked(family.size, *(p.nodes for p in held.get(name or "", ())))
        inside = part[sources] & (sources != targets)
        live = _live(part, sources[inside], targets[inside], own, anchored)
        if live.all():
            return [replace(family, holder=name)]
        families.append(family.restricted(live, name))
    return families


def _rank(slots: list[Pointers]) -> tuple[bool, bool, int]:
    """Before an index of the nodes, or a crowd of handles to them, comes what has their ends."""
    single = [pointers for pointers in slots if not pointers.many]
    holders = max(len(pointers.holders) for pointers in single or slots)
    return not single, len(single) < 2, holders


def _live(part: Mask, sources: Ints, targets: Ints, own: Mask, anchored: Mask) -> Mask:
    """The nodes of `part`, less those that were unlinked but still point into it."""
    size = len(part)
    live = part.copy()
    for _ in range(MAX_STALE_CHAIN):
        loose = live & ~own & ~marked(size, targets) & marked(size, sources)
        if not loose.any():
            break
        stale = loose & ~anchored if own.any() else np.zeros(size, np.bool_)
        stays = ~loose[sources]
        answered = among(sources * size + targets, targets * size + sources)
        if 2 * answered.sum() > stays.sum():
            # Links come in pairs here, so a node that no neighbour points back at has left.
            needed = ~marked(size, targets[stays])[targets]
            stale |= loose & ~marked(size, sources[needed])
        if not stale.any():
            break
        live &= ~stale
        sources, targets = sources[live[sources]], targets[live[sources]]
    return live if 2 * live.sum() > part.sum() else part
