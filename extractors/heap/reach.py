"""Where each attribute and variable leads, once containers and weak references are passed."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from extractors.heap.arrays import grouped, spans
from extractors.heap.classes import classes_of
from extractors.heap.links import CONTAINERS, ELEMENTS, Pointers, Route, Slot
from extractors.heap.snapshot import ITEM, KEY, NULL, Snapshot
from ggsnn.graph import Ints, Mask

MAX_DEPTH = 4  # as in a dict of lists of (weak reference, weight) pairs
# A container that more objects of one class share is a registry, and no link of theirs.
MAX_SHARERS = 2


class Reach(NamedTuple):
    """Rows that say: attribute `name` of `origin` leads to `target` by `route`."""

    origin: Ints
    name: Ints
    target: Ints
    position: Ints
    route: Ints

    def rows(self, which: Ints | Mask) -> "Reach":
        return Reach(*(column[which] for column in self))

    def subset(self, which: Ints | Mask) -> "Reach":
        """Rows in their order. A run of them, as one large family's are, is not copied."""
        rows = which.nonzero()[0] if which.dtype == np.bool_ else which
        if len(rows) and rows[-1] - rows[0] == len(rows) - 1:
            return Reach(*(column[rows[0] : rows[-1] + 1] for column in self))
        return self.rows(rows)

    @staticmethod
    def joined(parts: Sequence["Reach"]) -> "Reach":
        """All the rows, in order of origin."""
        if len(parts) == 1:
            return parts[0]
        whole = Reach(*map(np.concatenate, zip(*parts, strict=True)))
        return whole.rows(whole.origin.argsort(kind="stable"))


class References:
    """A snapshot's references. Its roots count as further objects, of the type `variables`.

    Attributes:
        names: The attributes as written in the source, `ELEMENTS`, and the variables.
        type_of: By object. NULL and VALUE index it too, and have the type `variables`.
        direct: The attributes and variables themselves, null ones included, by origin.
    """

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.classes = classes = classes_of(snapshot.types)
        self.count = len(snapshot.type_of)
        roots = len(snapshot.roots)
        self.type_of: Ints = np.concatenate([snapshot.type_of, [classes.variables] * (roots + 2)])
        self.lengths: Ints = snapshot.starts[1:] - snapshot.starts[:-1]

        ids: dict[str, int] = {}
        written = [*map(classes.as_written, snapshot.fields), ELEMENTS]
        variables = [root.name for root in snapshot.roots]
        name_of = np.array([ids.setdefault(name, len(ids)) for name in written + variables])
        self.names = list(ids)

        owners = classes.own[snapshot.type_of].nonzero()[0]
        rows, which = spans(snapshot.starts[owners], self.lengths[owners])
        origin, field = owners[which], snapshot.field_of[rows]
        position, route = np.zeros((2, len(rows) + roots), np.int64)
        if (field < 0).any():
            element = (field == ITEM) | (field == KEY)
            named = element | (field >= 0)
            rows, origin, field, element = rows[named], origin[named], field[named], element[named]
            position, route = position[: len(rows) + roots], route[: len(rows) + roots]
            items = element.nonzero()[0]
            position[items] = rows[items] - snapshot.starts[origin[items]]
            route[items] = classes.route[self.type_of[origin[items]]]
            field[items] = len(snapshot.fields)
        targets = np.array([root.target for root in snapshot.roots], np.int64)
        self.direct = Reach(
            np.append(origin, self.count + np.arange(roots)),
            name_of[np.append(field, len(written) + np.arange(roots))],
            np.append(snapshot.target_of[rows], targets),
            position,
            route,
        )

    def reach(self, cells: Mask | None = None) -> Reach:
        """The instances that each attribute leads to, or else the plain lists in `cells`."""
        classes, snapshot = self.classes, self.snapshot
        found = []
        rows = self.direct
        for depth in range(MAX_DEPTH + 1):
            kind = self.type_of[rows.target]
            onward = classes.passable[kind]
            if cells is None:
                arrived = classes.own[kind]
                if (either := arrived & onward).any():
                    # A container of the program's own is a node only to its own kind.
                    related = classes.lineage[kind] == classes.lineage[self.type_of[rows.origin]]
                    onward &= ~(either & related)
            else:
                arrived = cells[rows.target]
                onward &= ~arrived
            found.append(rows.subset(arrived))
            if depth == MAX_DEPTH or not onward.any():
                break
            rows = self._unshared(rows.subset(onward))
            starts = snapshot.starts[rows.target]
            inner, which = spans(starts, self.lengths[rows.target])
            field, route = snapshot.field_of[inner], rows.route[which]
            passed = classes.route[self.type_of[rows.target]][which]
            # A named tuple is an edge object, and the attributes of a list subclass are no items.
            passed = np.where((field >= 0) & (passed > 0), int(Route.EDGE_OBJECT), passed)
            rows = Reach(
                rows.origin[which],
                rows.name[which],
                snapshot.target_of[inner].astype(np.int64),
                np.where(route & CONTAINERS, rows.position[which], inner - starts[which]),
                route | passed | (field == KEY) * int(Route.KEY),
            )
            returning = (passed == Route.EDGE_OBJECT) & (rows.target == rows.origin)
            rows = rows.subset((rows.target >= 0) & ~returning)
        return Reach.joined(found)

    def pointers(self, node_of: Ints, entering: Reach) -> dict[Slot, Pointers]:
        """The rows that lead into a family from outside, by slot."""
        classes, names = self.classes, self.names
        pointers = {}
        for key, rows in grouped(self.type_of[entering.origin] * len(names) + entering.name):
            holder, name = divmod(key, len(names))
            variable = holder == classes.variables
            slot = Slot(None if variable else classes.types[holder].name, names[name])
            holders = np.full(len(rows), NULL) if variable else entering.origin[rows]
            many = bool((entering.route[rows] & CONTAINERS).any())
            pointers[slot] = Pointers(holders, node_of[entering.target[rows]], many)
        return pointers

    def _unshared(self, rows: Reach) -> Reach:
        # All the weak references to one object are one object, with a single row.
        shared = np.bincount(rows.target)[rows.target] > MAX_SHARERS
        crowded = (shared & (self.lengths[rows.target] > 1)).nonzero()[0]
        if not len(crowded):
            return rows
        keep = np.ones(len(rows.target), np.bool_)
        for _, some in grouped(self.type_of[rows.origin[crowded]]):
            _, which, sharers = np.unique(
                rows.target[crowded[some]], return_inverse=True, return_counts=True
            )
            keep[crowded[some]] = sharers[which] <= MAX_SHARERS
        return rows.rows(keep)
