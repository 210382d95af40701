"""NIL sentinels: nodes that stand for null."""

import numpy as np

from extractors.heap.arrays import marked
from extractors.heap.links import Family
from ggsnn.graph import Mask


def nil_sentinels(family: Family) -> Mask:
    """The nodes that end every branch of a structure in place of None."""
    size = family.size
    links = [link for link in family.links.values() if len(link.sources)]
    sources, targets = family.edges(tuple(family.links))
    onward = sources != targets
    # A red-black tree scribbles on its NIL's parent, so one outgoing link is allowed.
    outgoing = np.bincount(sources[onward], minlength=size)
    suspect = (outgoing <= 1) & (np.bincount(targets[onward], minlength=size) >= 2 + outgoing)
    terminators = _terminators(family, (outgoing == 0) & marked(size, targets))
    if not suspect.any():
        return terminators

    ways, busy_ways = np.zeros((2, size), np.int64)
    endings = []
    for link in links:
        leads_on = marked(size, link.sources[link.sources != link.targets])
        if link.many:
            suspect &= ~leads_on
        ends = suspect[link.targets] & ~leads_on[link.targets] & (link.sources != link.targets)
        if ends.any():
            arrivals = np.bincount(link.targets[ends], minlength=size)
            ways += arrivals > 0
            busy_ways += arrivals > 1
            endings.append((link, link.sources[ends] * size + link.targets[ends]))
    if not endings:
        return terminators
    pairs = np.sort(np.concatenate([keys for _, keys in endings]))
    twice = marked(size, pairs[1:][pairs[1:] == pairs[:-1]] % size)
    nil = suspect & np.where(outgoing == 0, twice | (ways >= 2), twice & (busy_ways >= 2))
    to_nil = to_none = 0
    for link, keys in endings:
        if ended := int(nil[keys % size].sum()):
            to_nil += ended
            to_none += int((~nil & (link.successor < 0)).sum())
    # Where other branches end in None, this is a shared leaf.
    believed = to_none == 0 or (bool(twice.any()) and to_nil >= 4 * to_none)
    return terminators | nil if believed else terminators


def _terminators(family: Family, leaves: Mask) -> Mask:
    """Leaves with no attributes that are the only one of their class, such as `Empty()`."""
    snapshot, objects = family.snapshot, family.objects
    bare: Mask = leaves & (snapshot.starts[objects] == snapshot.starts[objects + 1])
    if bare.any():
        kinds = snapshot.type_of[objects]
        bare &= np.bincount(kinds)[kinds] == 1
    return bare
