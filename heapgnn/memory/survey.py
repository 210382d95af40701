"""One heap, measured by place."""

import sys
from collections import Counter
from functools import cached_property

import numpy as np

from extractors.heap.arrays import marked
from extractors.heap.heap_file import Heap
from extractors.heap.paths import folded
from extractors.heap.snapshot import ITEM, NULL, Kind, TypeInfo
from extractors.probe.start import PACKAGE as PROBE_PACKAGE
from ggsnn.graph import Ints, Mask
from heapgnn.memory.linked import Linked, instances_of
from heapgnn.memory.ownership import is_definition, key_rows, ownership
from heapgnn.memory.places import places_of
from heapgnn.memory.steps import Steps
from heapgnn.memory.walk import Graph

MIN_MEAN_ITEMS = 16  # Many containers with fewer items each are records within their holder.
_LARGE_DEFINITION = 100_000  # bytes; a smaller function or class holds just its code
STANDARD_LIBRARY = "python"
_OWN_PACKAGES = (PROBE_PACKAGE, "extractors")
_COLLECTIONS = (Kind.SEQUENCE, Kind.TUPLE, Kind.MAPPING, Kind.SET)
_MODULE_MACHINERY = ("__builtins__", "__doc__", "__loader__", "__spec__", "__annotations__")


class Survey:
    """The arrays are by place.

    Attributes:
        counts, own: The objects at the place itself, and their bytes.
        totals: The bytes at and below it.
        items: The nodes of a structure, or else the items that its objects hold.
    """

    def __init__(self, heap: Heap, structures: list[Linked]) -> None:
        self.heap, self.snapshot, self.structures = heap, heap.snapshot, structures
        self.graph, self.steps = Graph(heap.snapshot), Steps(heap.snapshot)
        self.instances = instances_of(self.structures, self.graph.size)
        self.owners = ownership(heap, self.graph, self.instances, key_rows(heap, self.graph))
        self.places = places = places_of(heap, self.owners, self.instances, self.steps)
        self.counts = places.sum()
        self.own = places.sum(heap.snapshot.sizes)
        self.totals = places.with_descendants(self.own)
        holders = self.graph.sources[heap.snapshot.field_of == ITEM]
        items = np.bincount(places.of[holders], minlength=len(places))
        self.items: Ints = np.where(places.structure == NULL, items, self.counts)
        self.root = places.nearest(np.arange(places.levels[1]))

    @cached_property
    def is_program(self) -> Mask:
        """Whether the user's own variables lead there."""
        found: Mask = np.array([*(s.watched for s in self.heap.scopes), False, False])[self.root]
        return found

    @cached_property
    def is_own_structure(self) -> Mask:
        own: Mask = np.array([*(each.is_own for each in self.structures), False])
        return own[self.places.structure]

    @cached_property
    def is_inert(self) -> Mask:
        """Whether it lies within a code object or the machinery of a module."""
        machinery = np.isin(self.places.step, self.steps.of_fields(_MODULE_MACHINERY))
        tops = (self._is_builtin("code") | machinery).nonzero()[0]
        found: Mask = self.places.nearest(tops) != NULL
        return found

    @cached_property
    def is_nameable(self) -> Mask:
        """Whether a reader would call it one thing: a structure, a collection or a lone object."""
        places, types, kinds = self.places, self.snapshot.types, self._kinds
        defining = np.array([is_definition(info, types) for info in types])[kinds]
        lone = (self.counts == 1) & ~(defining & (self.totals < _LARGE_DEFINITION))
        lone &= ~self._is_builtin("cell") & ~self._repeats(lone, kinds)
        named = lone | (self.items >= MIN_MEAN_ITEMS * self.counts)
        named &= ~self.is_inert & (self.root != places.garbage) & ~self._is_link()
        named[: places.levels[1]] = False
        named[places.garbage] = True
        found: Mask = named | (places.structure != NULL)
        return found

    @cached_property
    def _kinds(self) -> Ints:
        """The type of one object at each place."""
        kinds = np.zeros(len(self.places), np.int64)
        kinds[self.places.of] = self.snapshot.type_of
        return kinds

    def _is_builtin(self, name: str) -> Mask:
        named = [(info.module, info.name) == ("builtins", name) for info in self.snapshot.types]
        found: Mask = np.array(named)[self._kinds]
        return found

    def _repeats(self, lone: Mask, kinds: Ints) -> Mask:
        """The places in a chain of lone objects of one class, which its first names."""
        parent = self.places.parent
        found = np.zeros(len(lone), np.bool_)
        places = above = (lone & (self.items == 0)).nonzero()[0]
        while len(places):
            onward = parent[above] != NULL
            places, above = places[onward], parent[above[onward]]
            found[places[lone[above] & (kinds[above] == kinds[places])]] = True
        return found

    def _is_link(self) -> Mask:
        """The containers through which a structure's nodes link, as `children` is."""
        places = self.places
        found = np.zeros(len(places), np.bool_)
        within = np.where(places.parent == NULL, NULL, places.structure[places.parent])
        for place in (within != NULL).nonzero()[0].tolist():
            fields = self.structures[within[place]].verdict.atom.fields
            found[place] = self.steps.text(places.step[place]).removeprefix(".") in fields
        return found

    def root_label(self, root: int) -> str:
        labels = {self.places.native: "<C code>", self.places.garbage: "<unreachable>"}
        return labels.get(root) or self.heap.scopes[root].label

    def package(self, root: int) -> str:
        if root >= len(self.heap.scopes):
            return STANDARD_LIBRARY
        name = self.heap.scopes[root].module.partition(".")[0]
        name = "heapgnn" if name in _OWN_PACKAGES else name
        return STANDARD_LIBRARY if not name or name in sys.stdlib_module_names else name

    def path(self, place: int) -> str:
        """Such as `cache.head(.next)*.payload`."""
        root = int(self.root[place])
        return (self.root_label(root) + self.path_from(root, place)).removeprefix(".")

    def path_from(self, top: int, place: int) -> str:
        """The steps alone. Those along the links of `top` go without saying."""
        lineage = self.places.lineage(place)
        steps = []
        for each in lineage[lineage.index(top) + 1 :]:
            parent = self.places.parent[each]
            if parent != top and (number := self.places.structure[parent]) != NULL:
                links = self.structures[number].verdict.atom.followed
                steps.append("(" + "|".join(f".{name}" for name in links) + ")*")
            steps.append(self.steps.text(int(self.places.step[each])))
        # Only a very long path loses its middle, since a path is also a name.
        return "".join(steps) if len(steps) <= 12 else folded(steps)

    def members(self, place: int) -> Ints:
        order, bounds = self._by_place
        return order[bounds[place] : bounds[place + 1]]

    @cached_property
    def _by_place(self) -> tuple[Ints, Ints]:
        return self.places.of.argsort(kind="stable"), np.append(0, self.counts.cumsum())

    def commonest(self, objects: Ints) -> tuple[TypeInfo, bool]:
        """The class that most of the objects have, and whether nine in ten do."""
        counts = np.bincount(self.snapshot.type_of[objects])
        by_name: Counter[TypeInfo] = Counter()
        for kind in counts.nonzero()[0].tolist():
            by_name[self.snapshot.types[kind]] += int(counts[kind])
        info, count = by_name.most_common(1)[0]
        return info, 10 * count >= 9 * len(objects)

    def is_collection(self, place: int, info: TypeInfo) -> bool:
        return info.kind in _COLLECTIONS or bool(self.items[place])

    def is_busy(self, objects: Ints) -> bool:
        """Whether another thread's variables held one of the objects."""
        return bool(marked(self.graph.size, self.heap.busy)[objects].any())
