"""Finds the families of linked nodes in a snapshot."""

from collections.abc import Collection, Iterator

import numpy as np

from extractors.heap.arrays import components, distinct, grouped, marked
from extractors.heap.cells import cell_families
from extractors.heap.edge_objects import through_edge_objects
from extractors.heap.holders import by_holder
from extractors.heap.links import NO_NODES, Family, Link
from extractors.heap.reach import Reach, References
from extractors.heap.sentinels import nil_sentinels
from extractors.heap.snapshot import NULL, Snapshot
from ggsnn.graph import Ints


def families(snapshot: Snapshot, known: Collection[frozenset[str]] = ()) -> list[Family]:
    """One family for each set of classes that link to each other, and each class of holder.

    Args:
        known: The `types` of families seen before. These are returned even with no link left.
    """
    parts = []
    for family in whole_families(snapshot, known):
        if (nil := nil_sentinels(family)).any():
            family = family.restricted(~nil, None)
        remembered = any(family.types & types for types in known)
        parts += [
            part
            for part in by_holder(family)
            if remembered or any(len(link.sources) for link in part.links.values())
        ]
    return parts


def whole_families(snapshot: Snapshot, known: Collection[frozenset[str]] = ()) -> list[Family]:
    """Every node of each set of classes, whoever holds it: sentinels and stale nodes too."""
    references = References(snapshot)
    return [*_instance_families(references, known), *cell_families(references, known)]


def _instance_families(
    references: References, known: Collection[frozenset[str]]
) -> Iterator[Family]:
    reach = through_edge_objects(references, references.reach())
    kin = _kinship(references, reach, known)
    if kin.max() == NULL:
        return
    family_of = kin[references.type_of]
    members = dict(grouped(family_of))
    members.pop(NULL)
    node_of = np.full(len(family_of), NULL)
    for objects in members.values():
        node_of[objects] = np.arange(len(objects))

    sources, targets = family_of[reach.origin], family_of[reach.target]
    attributes = dict(grouped(family_of[references.direct.origin]))
    inner = dict(grouped(np.where(sources == targets, sources, NULL)))
    entering = dict(grouped(np.where(sources != targets, targets, NULL)))
    # A node holds another structure by one of its nodes, or by its holder.
    leads_to = family_of.copy()
    holding = (sources == NULL) & (targets != NULL)
    leads_to[reach.origin[holding]] = targets[holding]
    beyond = leads_to[reach.target]
    leaving = dict(grouped(np.where((sources != beyond) & (beyond != NULL), sources, NULL)))
    for number, objects in members.items():
        keys = frozenset(references.classes.keys[t] for t in (kin == number).nonzero()[0])
        direct = references.direct.subset(attributes.get(number, NO_NODES))
        edges = reach.subset(inner.get(number, NO_NODES))
        payloads = reach.subset(leaving.get(number, NO_NODES))
        yield Family(
            references.snapshot,
            objects,
            keys,
            None,
            _links(references, len(objects), node_of, direct, edges),
            references.pointers(node_of, reach.subset(entering.get(number, NO_NODES))),
            {
                references.names[name]: (node_of[payloads.origin[rows]], payloads.target[rows])
                for name, rows in grouped(payloads.name)
            },
        )


def _kinship(references: References, reach: Reach, known: Collection[frozenset[str]]) -> Ints:
    """Each type's family, or NULL."""
    classes, type_of = references.classes, references.type_of
    count, names = len(classes.lineage), len(references.names)
    keys = (type_of[reach.origin] * names + reach.name) * count + type_of[reach.target]
    uses = [(*divmod(key // count, names), key % count) for key in distinct(keys)]
    pairs = classes.kin([use for use in uses if use[0] != classes.variables])
    for types in known:
        indices = [index for index, key in enumerate(classes.keys) if key in types]
        pairs += [(indices[0], index) for index in indices]
    sources, targets = np.array(pairs, np.int64).reshape(-1, 2).T
    return np.where(marked(count, sources, targets), components(count, sources, targets), NULL)


def _links(
    references: References, size: int, node_of: Ints, direct: Reach, edges: Reach
) -> dict[str, Link]:
    """The attributes that link nodes, and those that might: all null, or all empty containers."""
    rows_of = dict(grouped(edges.name))
    route = references.classes.route[references.type_of[direct.target]]
    vacant = direct.target == NULL
    if route.any():
        route = route * (node_of[direct.target] == NULL)
        vacant |= (route > 0) & (references.lengths.take(direct.target, mode="clip") == 0)
    owners = node_of[direct.origin]
    links = {}
    for name, rows in grouped(direct.name):
        if name not in rows_of and not vacant[rows].all():
            continue
        own = edges.subset(rows_of.get(name, NO_NODES))
        sources = node_of[own.origin]
        foreign = marked(size, owners[rows[~vacant[rows] & (route[rows] == 0)]])
        foreign[sources] = False
        links[references.names[name]] = Link(
            sources,
            node_of[own.target],
            own.position,
            marked(size, owners[rows]),
            foreign,
            int(np.bitwise_or.reduce(own.route if len(sources) else route[rows])),
        )
    return links
