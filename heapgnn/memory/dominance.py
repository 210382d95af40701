"""Retained bytes: what a place dominates, and so what would be freed with it.

Every path to a dominated object passes through the place, its owner path too. So it is enough to
look below the place in the tree of owners, and to strike out what references from outside reach.
That takes one walk for each level at which the places are nested, and no dominator tree.
"""

from typing import NamedTuple

import numpy as np

from extractors.heap.arrays import grouped, marked
from extractors.heap.snapshot import NULL
from ggsnn.graph import Ints
from heapgnn.memory.places import Places
from heapgnn.memory.walk import CLOSED, Graph, Walk

_LEAST_HELD = 20  # A holder is named for one part in so many of what the main one holds.


class Sharing(NamedTuple):
    """The bytes below a place that it does not dominate, and the places that also hold them."""

    bytes: int
    others: list[int]


def sharing(graph: Graph, sizes: Ints, places: Places, chosen: Ints) -> dict[int, Sharing]:
    """For those of the chosen places that share anything."""
    nearest = places.nearest(chosen)
    crossing = _crossing_rows(graph, places, nearest)
    sources, targets = places.of[graph.sources[crossing]], places.of[graph.targets[crossing]]
    nesting = {NULL: 0}
    for place in np.sort(chosen).tolist():
        parent = places.parent[place]
        nesting[place] = nesting[NULL if parent == NULL else int(nearest[parent])] + 1

    # A holder goes by its part's name, unless that would also cover other parts. NULL is last.
    above = places.parent[chosen]
    is_outer = marked(len(places) + 1, nearest[above[above != NULL]], np.array([NULL]))
    mean_bytes = places.with_descendants(places.sum(sizes)) // np.maximum(places.sum(), 1)
    found = {}
    for _, some in grouped(np.array([nesting[place] for place in chosen.tolist()])):
        region = places.nearest(chosen[some])
        below = (region != NULL) & ~marked(len(places), chosen[some])
        entering = below[targets] & (region[sources] != region[targets])
        if not entering.any():
            continue
        walk, inside = Walk(graph), below[places.of]
        walk.state[:-2] = ~inside * CLOSED
        walk.spread(marked(graph.size, graph.targets[crossing[entering]]).nonzero()[0])
        escaped = (inside & (walk.state[:-2] == CLOSED)).nonzero()[0]
        shared = np.bincount(region[places.of[escaped]], sizes[escaped], len(places))
        holders, weights = sources[entering], mean_bytes[targets[entering]]
        holders = np.where(is_outer[nearest[holders]], holders, nearest[holders])
        for place, rows in grouped(region[targets[entering]]):
            others = _weightiest(holders[rows], weights[rows])
            found[place] = Sharing(int(shared[place]), others)
    return found


def _weightiest(holders: Ints, weights: Ints) -> list[int]:
    """One that holds an array matters, and a hundred that share a key's string do not."""
    others, which = np.unique(holders, return_inverse=True)
    held = np.bincount(which, weights)
    order = np.argsort(-held, kind="stable")
    found: list[int] = others[order[held[order] * _LEAST_HELD >= held.max()]].tolist()
    return found


def _crossing_rows(graph: Graph, places: Places, nearest: Ints) -> Ints:
    """The references into the chosen places, less those from what no variable reaches."""
    region = np.append(nearest.astype(np.int32)[places.of], [NULL, NULL]).astype(np.int32)
    entered = region[graph.targets]
    rows = ((entered != NULL) & (entered != region[graph.sources])).nonzero()[0]
    unnamed = places.nearest(np.array([places.native, places.garbage]))
    origins, ends = (unnamed[places.of[column[rows]]] for column in (graph.sources, graph.targets))
    found: Ints = rows[(origins == NULL) | (origins == ends)]
    return found
