"""The link view of a heap: nodes of related classes, their links, and what points at them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntFlag
from functools import cached_property
from typing import NamedTuple

import numpy as np

from extractors.heap.snapshot import NULL, Snapshot
from ggsnn.graph import Ints, Mask

ELEMENTS = "[]"  # the link of a node that is itself a container


class Route(IntFlag):
    """What lies between an attribute and the node that it leads to."""

    SEQUENCE = 1
    MAPPING = 2
    SET = 4
    TUPLE = 8
    KEY = 16
    WEAK = 32
    EDGE_OBJECT = 64


CONTAINERS = int(Route.SEQUENCE | Route.MAPPING | Route.SET | Route.TUPLE)


@dataclass(frozen=True, eq=False)
class Link:
    """One attribute of a family's nodes, as edges between them. It may have none.

    Attributes:
        sources: [E] nodes, ascending.
        targets: [E] nodes. A link to a NIL sentinel is no edge.
        positions: [E] each target's index in the attribute's container, or 0.
        present: [N] which nodes have the attribute.
        foreign: [N] on which nodes it holds something that is neither null, node nor container.
        route: The union of the `Route` flags of all its edges and containers.
    """

    sources: Ints
    targets: Ints
    positions: Ints
    present: Mask
    foreign: Mask
    route: int = 0

    @property
    def many(self) -> bool:
        return bool(self.route & CONTAINERS)

    @cached_property
    def successor(self) -> Ints:
        """[N] each node's first target, or NULL."""
        successor = np.full(len(self.present), NULL)
        successor[self.sources[::-1]] = self.targets[::-1]
        return successor


class Slot(NamedTuple):
    """A place outside the nodes: an attribute of a holder class, or a variable (holder None)."""

    holder: str | None
    name: str

    def __str__(self) -> str:
        return self.name if self.holder is None else f"{self.holder}.{self.name}"


class Pointers(NamedTuple):
    """The nodes that a slot points at, beside the objects that hold them (NULL for a variable)."""

    holders: Ints
    nodes: Ints
    many: bool


@dataclass(frozen=True, eq=False)
class Family:
    """Objects that link to their own kind, under one class of holder. Nodes count from 0.

    Attributes:
        objects: [N] each node's object in the snapshot, ascending.
        types: Names of the node classes that last from one snapshot to the next.
        holder: The class that holds the structure, or None where only variables do.
        pointers: The slots that point at a node. Any other slot is null.
        payloads: Attributes that lead to another family's nodes or holders, as (nodes, objects).
    """

    snapshot: Snapshot
    objects: Ints
    types: frozenset[str]
    holder: str | None
    links: Mapping[str, Link]
    pointers: Mapping[Slot, Pointers]
    payloads: Mapping[str, tuple[Ints, Ints]] = field(default_factory=dict)

    @property
    def size(self) -> int:
        return len(self.objects)

    def link(self, name: str) -> Link:
        """The named link, which is empty where no node has the attribute."""
        if name in self.links:
            return self.links[name]
        nobody = np.zeros(self.size, np.bool_)
        return Link(NO_NODES, NO_NODES, NO_NODES, nobody, nobody)

    def edges(self, names: tuple[str, ...]) -> tuple[Ints, Ints]:
        """The sources and targets of several links together."""
        links = [self.links[name] for name in names if name in self.links]
        if len(links) == 1:
            return links[0].sources, links[0].targets
        return (
            np.concatenate([NO_NODES, *(link.sources for link in links)]),
            np.concatenate([NO_NODES, *(link.targets for link in links)]),
        )

    def restricted(self, keep: Mask, holder: str | None) -> "Family":
        """The family of the nodes in `keep`. A link to any other node becomes null."""
        renumbered = np.cumsum(keep) - 1
        links = {}
        for name, link in self.links.items():
            inside = keep[link.sources] & keep[link.targets]
            if (present := link.present[keep]).any():
                links[name] = Link(
                    renumbered[link.sources[inside]],
                    renumbered[link.targets[inside]],
                    link.positions[inside],
                    present,
                    link.foreign[keep],
                    link.route,
                )
        pointers = {
            slot: Pointers(holders[inside], renumbered[nodes[inside]], many)
            for slot, (holders, nodes, many) in self.pointers.items()
            if (inside := keep[nodes]).any()
        }
        payloads = {
            name: (renumbered[nodes[inside]], objects[inside])
            for name, (nodes, objects) in self.payloads.items()
            if (inside := keep[nodes]).any()
        }
        return Family(
            self.snapshot, self.objects[keep], self.types, holder, links, pointers, payloads
        )


NO_NODES: Ints = np.zeros(0, np.int64)
