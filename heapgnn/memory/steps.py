"""The steps of a path, such as `.head`, `[…]` and `.<dict>`, as numbers and as text."""

import numpy as np

from extractors.heap.classes import classes_of
from extractors.heap.paths import ANY_ITEM
from extractors.heap.snapshot import ITEM, KEY, NULL, Kind, Snapshot
from ggsnn.graph import Ints
from heapgnn.memory.ownership import Ownership

MAX_RECORD = 8  # A tuple up to this length is a record, whose places have meanings.
ANY_KEY = ".<key>"
DEEPER = "…"
_FIXED = (DEEPER, "", ANY_ITEM, ANY_KEY, *(f"[{index}]" for index in range(MAX_RECORD)))


class Steps:
    """A step is one of a few fixed ones, a field, or for a nameless reference the type it finds."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._as_written = classes_of(snapshot.types).as_written
        self._first_type = len(_FIXED) + len(snapshot.fields)
        self.count = self._first_type + len(snapshot.types)
        types = snapshot.types
        self._is_tuple = np.array([info.kind is Kind.TUPLE for info in types])
        self._is_cell = np.array([(t.module, t.name) == ("builtins", "cell") for t in types])

    def to(self, objects: Ints, owners: Ownership) -> Ints:
        """The step by which each object is reached from its owner."""
        snapshot, rows = self._snapshot, owners.via[objects]
        fields = np.where(rows == NULL, KEY - 1, snapshot.field_of.take(rows, mode="clip"))
        steps = (fields + len(_FIXED)).astype(np.int64)
        steps[fields == KEY] = _FIXED.index(ANY_KEY)

        items = (fields == ITEM).nonzero()[0]
        steps[items] = _FIXED.index(ANY_ITEM)
        items = items[self._is_tuple[snapshot.type_of[owners.parent[objects[items]]]]]
        tuples = owners.parent[objects[items]]
        starts = snapshot.starts[tuples]
        short = snapshot.starts[tuples + 1] - starts <= MAX_RECORD
        steps[items[short]] = _FIXED.index("[0]") + (rows[items] - starts)[short]

        nameless = (fields < KEY).nonzero()[0]
        steps[nameless] = self._first_type + snapshot.type_of[objects[nameless]]
        holders = owners.parent[objects[nameless]]
        in_cell = (holders >= 0) & self._is_cell[snapshot.type_of.take(holders, mode="clip")]
        steps[nameless[in_cell]] = _FIXED.index("")
        return steps

    def of_fields(self, names: tuple[str, ...]) -> list[int]:
        return [len(_FIXED) + n for n, name in enumerate(self._snapshot.fields) if name in names]

    def text(self, step: int) -> str:
        if step < len(_FIXED):
            return _FIXED[step]
        if step < self._first_type:
            return "." + self._as_written(self._snapshot.fields[step - len(_FIXED)])
        return f".<{self._snapshot.types[step - self._first_type].name}>"
