"""A family as a graph whose size does not grow with the structure's.

Attributes and root pointers are nodes of this graph, not edge types, so their names need mean
nothing. The heap's own nodes are merged into a few cells by the links that leave and enter them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

import numpy as np

from extractors.heap.arrays import among
from extractors.heap.facts import Edge, Fact, Part, name_labels
from extractors.heap.links import Family, Link, Pointers, Route, Slot
from extractors.heap.neighbourhood import SAMPLE_NODES, Neighbourhood
from ggsnn.graph import Graph, Ints

MAX_LINKS = 64
MAX_VACANT_LINKS = 5
MAX_SLOTS = 5
MAX_PAYLOADS = 3
MAX_CELLS = 6
MAX_ENTRIES = 8  # of one slot
_CELL_LINKS = 8  # the busiest links, which tell one cell from another


@dataclass(frozen=True, eq=False)
class Abstraction:
    """The graph's focus is its links, then its slots, its payloads and the family itself.

    Attributes:
        many: Whether each link holds a container.
        used: Whether each link has an edge.
        roots: Whether each slot is a holder's single pointer, and so can be a formula's term.
    """

    graph: Graph
    links: tuple[str, ...]
    slots: tuple[Slot, ...]
    payloads: tuple[str, ...]
    many: tuple[bool, ...]
    used: tuple[bool, ...]
    roots: tuple[bool, ...]

    @cached_property
    def _identity(self) -> tuple[object, ...]:
        arrays = (self.graph.edges.tobytes(), self.graph.labels.tobytes())
        return (*arrays, self.links, self.slots, self.payloads, self.roots)

    def __eq__(self, other: object) -> bool:
        """Heaps that differ only in what the network cannot see share their proposals."""
        return isinstance(other, Abstraction) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)


class _Degrees:
    def __init__(self, link: Link, size: int) -> None:
        self.loops = link.sources == link.targets
        self.out: Ints = np.bincount(link.sources[~self.loops], minlength=size)
        self.into: Ints = np.bincount(link.targets[~self.loops], minlength=size)


def abstract(family: Family) -> Abstraction:
    names = _link_names(family)
    links = [family.links[name] for name in names]
    slots = _slots(family)
    pointers = [family.pointers[slot] for slot in slots]
    payloads = tuple(sorted(set(family.payloads) - set(names))[:MAX_PAYLOADS])
    degrees = [_Degrees(link, family.size) for link in links]
    near = Neighbourhood(family, links, _entries(pointers))

    first_slot = len(links)
    first_payload = first_slot + len(slots)
    whole = first_payload + len(payloads)
    rows = [
        [*_link_labels(link, degree), *near.labels(index), *name_labels(name, Part.LINK)]
        for index, (name, link, degree) in enumerate(zip(names, links, degrees, strict=True))
    ]
    rows += [_slot_labels(family, slot) for slot in slots]
    rows += [_payload_labels(family, name) for name in payloads]
    rows.append(_family_labels(family))

    edges = list(near.relations())
    edges += [(whole, Edge.HAS_LINK, node) for node in range(first_slot)]
    edges += [(whole, Edge.HAS_SLOT, node) for node in range(first_slot, first_payload)]
    edges += [(whole, Edge.HAS_PAYLOAD, node) for node in range(first_payload, whole)]
    edges += _slot_edges(pointers, links, degrees)
    for count, cell_edges in _cells(links, degrees, pointers, first=len(rows)):
        rows.append([Fact.PART.label(Part.CELL), Fact.COVERAGE.share(count, family.size)])
        edges += cell_edges

    labels = np.zeros((len(rows), max(map(len, rows))), np.int64)
    for row, values in zip(labels, rows, strict=True):
        row[: len(values)] = values
    return Abstraction(
        Graph.build(len(rows), edges, labels=labels, focus=np.arange(whole + 1)),
        names,
        slots,
        payloads,
        many=tuple(link.many for link in links),
        used=tuple(bool(len(link.sources)) for link in links),
        roots=tuple(_is_root(family, slot) for slot in slots),
    )


def _link_names(family: Family) -> tuple[str, ...]:
    """The busiest links and a few that are always null, in the order of the snapshot's fields."""
    edges = {name: len(link.sources) for name, link in family.links.items()}
    used = sorted((name for name in edges if edges[name]), key=lambda name: -edges[name])
    vacant = [name for name in edges if not edges[name]]
    kept = {*used[:MAX_LINKS], *vacant[:MAX_VACANT_LINKS]}
    return tuple(name for name in family.links if name in kept)


def _is_root(family: Family, slot: Slot) -> bool:
    return slot.holder == family.holder is not None and not family.pointers[slot].many


def _slots(family: Family) -> tuple[Slot, ...]:
    """The holder's own slots, or else the variables, with single pointers first."""
    slots = [slot for slot in family.pointers if slot.holder == family.holder]
    return tuple(sorted(slots, key=lambda slot: family.pointers[slot].many)[:MAX_SLOTS])


def _entries(pointers: Sequence[Pointers]) -> list[int]:
    single = [some for some in pointers if not some.many]
    return [node for some in single or pointers for node in some.nodes[:MAX_ENTRIES].tolist()]


def _link_labels(link: Link, degree: _Degrees) -> list[int]:
    edges, present = len(link.sources), np.count_nonzero(link.present)
    leading, reached = degree.out > 0, degree.into > 0
    entered, shared = np.count_nonzero(reached), np.count_nonzero(degree.into > 1)
    labels = [
        Fact.PART.label(Part.LINK),
        Fact.MANY.label(link.many),
        *(Fact.ROUTE.label(bit) for bit, flag in enumerate(Route) if link.route & flag.value),
        Fact.EDGES.count(edges),
        Fact.PRESENT.share(present, len(link.present)),
        Fact.ENDS.share(present - np.count_nonzero(leading), present),
        Fact.END_COUNT.count(np.count_nonzero(reached & ~leading)),
        Fact.UNREACHED.share(len(reached) - entered, len(reached)),
        Fact.START_COUNT.count(np.count_nonzero(leading & ~reached)),
        Fact.FOREIGN.share(np.count_nonzero(link.foreign), present),
        Fact.FAN_OUT.count(int(degree.out.max())),
        Fact.FAN_IN.count(int(degree.into.max())),
        Fact.SHARED.share(shared, entered),
        Fact.SHARED_COUNT.count(shared),
        Fact.LOOPS.share(np.count_nonzero(degree.loops), edges),
    ]
    if link.many and edges:
        arrivals = np.sort(link.positions * len(link.present) + link.targets)
        clashes = np.count_nonzero(arrivals[1:] == arrivals[:-1])
        holes = np.count_nonzero(link.positions >= degree.out[link.sources])
        labels += [Fact.SHARED_AT_POSITION.share(clashes, edges), Fact.HOLES.share(holes, edges)]
    return labels


def _slot_labels(family: Family, slot: Slot) -> list[int]:
    pointers = family.pointers[slot]
    return [
        Fact.PART.label(Part.SLOT),
        Fact.MANY.label(2 + pointers.many),
        Fact.VARIABLE.label(slot.holder is None),
        Fact.HOLDERS.count(len(pointers.nodes)),
        Fact.COVERAGE.share(len(pointers.nodes), family.size),
        *name_labels(slot.name, Part.SLOT),
    ]


def _payload_labels(family: Family, name: str) -> list[int]:
    nodes, objects = family.payloads[name]
    repeats = np.count_nonzero(np.diff(np.sort(objects)) == 0)
    return [
        Fact.PART.label(Part.PAYLOAD),
        Fact.COVERAGE.share(len(nodes), family.size),
        Fact.SHARED.share(repeats, len(objects)),
    ]


def _family_labels(family: Family) -> list[int]:
    snapshot = family.snapshot
    counts = np.bincount(snapshot.type_of[family.objects])
    commonest = snapshot.types[counts.argmax()]
    return [
        Fact.PART.label(Part.FAMILY),
        Fact.SIZE.count(family.size),
        Fact.SAMPLED.label(family.size > SAMPLE_NODES),
        Fact.CLASSES.count(np.count_nonzero(counts)),
        Fact.PLAIN.label(commonest.module == "builtins"),
        *name_labels(f"{commonest.name} {family.holder or ''}", Part.FAMILY),
    ]


def _slot_edges(
    pointers: Sequence[Pointers], links: Sequence[Link], degrees: Sequence[_Degrees]
) -> Iterator[tuple[int, Edge, int]]:
    used = [index for index, link in enumerate(links) if len(link.sources)]
    nodes = {slot: some.nodes[:SAMPLE_NODES] for slot, some in enumerate(pointers, len(links))}
    for slot, held in nodes.items():
        for link in used:
            into, out = degrees[link].into[held], degrees[link].out[held]
            places = {Edge.AT_START: into == 0, Edge.AT_END: out == 0, Edge.AT_HUB: into > 1}
            for place, there in places.items():
                if 4 * np.count_nonzero(there) > 3 * len(held):
                    yield slot, place, link
    single = [slot for slot, some in enumerate(pointers, len(links)) if not some.many]
    for slot, other in permutations(single, 2):
        if among(nodes[slot], nodes[other]).all():
            yield slot, Edge.SAME_NODE, other
            continue
        for link in used:
            if among(links[link].successor[nodes[slot]], nodes[other]).all():
                yield slot, Edge.BEFORE_SLOT, link
                yield other, Edge.AFTER_SLOT, link


def _cells(
    links: Sequence[Link], degrees: Sequence[_Degrees], pointers: Sequence[Pointers], first: int
) -> Iterator[tuple[int, list[tuple[int, Edge, int]]]]:
    """The commonest cells and those that a slot points at: each one's node count and edges."""
    busiest = sorted(range(len(links)), key=lambda link: -len(links[link].sources))[:_CELL_LINKS]
    bits = [(edge, link) for link in busiest for edge in (Edge.LEAVES_BY, Edge.ENTERED_BY)]
    if not bits:
        return
    signatures = np.zeros(len(links[0].present), np.int64)
    for bit, (edge, link) in enumerate(bits):
        degree = degrees[link].out if edge is Edge.LEAVES_BY else degrees[link].into
        signatures += (degree > 0) << bit
    counts = np.bincount(signatures)
    held = {
        slot: int(signatures[some.nodes[0]])
        for slot, some in enumerate(pointers, len(links))
        if not some.many
    }
    commonest = sorted(counts.nonzero()[0].tolist(), key=lambda signature: -counts[signature])
    kept = list(dict.fromkeys([*held.values(), *commonest]))[:MAX_CELLS]
    for cell, signature in enumerate(sorted(kept), first):
        edges = [(cell, *use) for bit, use in enumerate(bits) if signature >> bit & 1]
        edges += [(slot, Edge.POINTS_AT, cell) for slot in held if held[slot] == signature]
        yield int(counts[signature]), edges
