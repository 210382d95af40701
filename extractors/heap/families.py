"""Finds the families of linked nodes in a snapshot."""

from collections import defaultdict
from collections.abc import Collection, Iterator

import numpy as np

from extractors.heap.arrays import components, grouped, marked, spans
from extractors.heap.edge_objects import through_edge_objects
from extractors.heap.holders import by_holder
from extractors.heap.links import CONTAINERS, NO_NODES, Family, Link, Pointers, Slot
from extractors.heap.reach import Reach, References
from extractors.heap.sentinels import nil_sentinels
from extractors.heap.snapshot import NULL, Snapshot
from ggsnn.graph import Ints

MAX_CELL_LENGTH = 8  # A longer plain list is a collection, not a record.


def families(snapshot: Snapshot, known: Collection[frozenset[str]] = ()) -> list[Family]:
    """One family for each set of classes that link to each other, and each class of holder.

    Args:
        known: The `types` of families seen before. These are returned even with no link left.
    """
    references = References(snapshot)
    found = [*_instance_families(references, known), *_cell_families(references, known)]
    parts = []
    for family in found:
        if (nil := nil_sentinels(family)).any():
            family = family.restricted(~nil, None)
        remembered = any(family.types & types for types in known)
        parts += [
            part
            for part in by_holder(family)
            if remembered or any(len(link.sources) for link in part.links.values())
        ]
    return parts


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
        direct = references.direct.rows(attributes.get(number, NO_NODES))
        edges = reach.rows(inner.get(number, NO_NODES))
        payloads = reach.rows(leaving.get(number, NO_NODES))
        yield Family(
            references.snapshot,
            objects,
            keys,
            None,
            _links(references, len(objects), node_of, direct, edges),
            _pointers(references, node_of, reach.rows(entering.get(number, NO_NODES))),
            {
                references.names[name]: (node_of[payloads.origin[rows]], payloads.target[rows])
                for name, rows in grouped(payloads.name)
            },
        )


def _kinship(references: References, reach: Reach, known: Collection[frozenset[str]]) -> Ints:
    """Each type's family, or NULL. Linked classes are kin if they share a base or the field."""
    classes, type_of = references.classes, references.type_of
    count, names = len(classes.lineage), len(references.names)
    keys = (type_of[reach.origin] * names + reach.name) * count + type_of[reach.target]
    leads_to: dict[tuple[int, int], set[int]] = defaultdict(set)
    for key in np.unique(keys).tolist():
        leads_to[divmod(key // count, names)].add(key % count)
    lineage = classes.lineage.tolist()
    pairs = [
        (source, target)
        for (source, name), targets in leads_to.items()
        for target in targets
        if lineage[source] == lineage[target]
        or (source != classes.variables and {source, target} & leads_to.get((target, name), set()))
    ]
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
        own = edges.rows(rows_of.get(name, NO_NODES))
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


def _pointers(references: References, node_of: Ints, entering: Reach) -> dict[Slot, Pointers]:
    classes, names = references.classes, references.names
    pointers = {}
    for key, rows in grouped(references.type_of[entering.origin] * len(names) + entering.name):
        holder, name = divmod(key, len(names))
        variable = holder == classes.variables
        slot = Slot(None if variable else classes.types[holder].name, names[name])
        holders = np.full(len(rows), NULL) if variable else entering.origin[rows]
        many = bool((entering.route[rows] & CONTAINERS).any())
        pointers[slot] = Pointers(holders, node_of[entering.target[rows]], many)
    return pointers


def _cell_families(references: References, known: Collection[frozenset[str]]) -> Iterator[Family]:
    """Plain lists or tuples of one length that hold their like, more than one level deep."""
    snapshot, classes, lengths = references.snapshot, references.classes, references.lengths
    plain = classes.plain[snapshot.type_of] & (lengths >= 2) & (lengths <= MAX_CELL_LENGTH)
    candidates = plain.nonzero()[0]
    if not len(candidates):
        return
    total = len(references.type_of)
    layouts = references.type_of[candidates] * (MAX_CELL_LENGTH + 1) + lengths[candidates]
    for layout, which in grouped(layouts):
        kind, length = divmod(layout, MAX_CELL_LENGTH + 1)
        keys = frozenset({f"{classes.keys[kind]}:{length}"})
        objects = candidates[which]
        rows, _ = spans(snapshot.starts[objects], lengths[objects])
        items = snapshot.target_of[rows].reshape(-1, length)
        inside = marked(total, objects)[items]
        parents = inside.any(axis=1)
        # The rows of a square matrix hold no further rows.
        if not (keys in known or marked(total, objects[parents])[items].any()):
            continue
        linked = parents | marked(total, items[inside])[objects]
        if not linked.any():
            continue
        objects, items = objects[linked], items[linked]
        node_of = np.full(total, NULL)
        node_of[objects] = np.arange(len(objects))
        yield Family(
            snapshot,
            objects,
            keys,
            None,
            dict(_cell_links(references, node_of, items)),
            _pointers(references, node_of, references.reach(node_of != NULL)),
        )


def _cell_links(references: References, node_of: Ints, items: Ints) -> Iterator[tuple[str, Link]]:
    empty = references.classes.plain[references.type_of[items]] & (
        references.lengths.take(items, mode="clip") == 0
    )
    vacant = (items == NULL) | empty
    everyone = np.ones(len(items), np.bool_)
    for index, targets in enumerate(node_of[items].T):
        sources = (targets != NULL).nonzero()[0]
        foreign = (targets == NULL) & ~vacant[:, index]
        if len(sources) or not foreign.any():
            positions = np.zeros_like(sources)
            yield str(index), Link(sources, targets[sources], positions, everyone, foreign)
