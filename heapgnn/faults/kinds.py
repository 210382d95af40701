"""Which classes of a run are nodes, which fields link them, and which classes hold them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice, permutations

from extractors.heap.links import ELEMENTS
from extractors.heap.snapshot import NULL, TypeInfo
from heapgnn.faults import vocabulary as words
from heapgnn.faults.heap import UNREAD, Heap

_SAMPLED_OBJECTS = 2000


@dataclass(eq=False)
class Kin:
    """Classes whose instances link to each other.

    Attributes:
        links: Whether each field that leads to kin does so through a container.
        blanks: The fields that only ever held None, and so may be links that were never set.
        having: The classes that have each field.
        counters: The holders' integer fields.
        is_cells: Whether the nodes are plain lists.
        namesakes: The stems of the links of any other kin in the same files.
        pointers: By class of holder, whether each field that leads to a node is a container.
    """

    types: set[int]
    links: dict[str, bool]
    counters: set[str] = field(default_factory=set)
    is_cells: bool = False
    namesakes: set[str] = field(default_factory=set)
    blanks: list[str] = field(default_factory=list)
    having: dict[str, set[int]] = field(default_factory=dict)
    pointers: dict[int, dict[str, bool]] = field(default_factory=dict)

    @property
    def scalars(self) -> list[str]:
        return [name for name, many in self.links.items() if not many]


class Survey:
    """What each field of each class was seen to hold."""

    def __init__(self, types: Sequence[TypeInfo], heaps: Iterable[Heap]) -> None:
        self.types = types
        self.fields: dict[int, dict[str, None]] = defaultdict(dict)
        self.integers: set[tuple[int, str]] = set()
        self._filled: set[tuple[int, str]] = set()
        self._leads: dict[tuple[int, str], Counter[tuple[int, bool]]] = defaultdict(Counter)
        for heap in heaps:
            self._read(heap)

    def is_blank(self, kind: int, name: str) -> bool:
        return (kind, name) not in self._filled

    def kin(self) -> list[Kin]:
        groups: list[Kin] = []
        for (source, name), targets in self._leads.items():
            for target, _ in targets:
                if name in self.fields.get(target, ()) and self._are_alike(source, target, name):
                    joined = [g for g in groups if source in g.types or target in g.types]
                    types = {source, target}.union(*(group.types for group in joined))
                    links = {link: False for group in joined for link in group.links}
                    groups = [group for group in groups if group not in joined]
                    groups.append(Kin(types, {**links, name: False}))
        taken = set().union(*(group.types for group in groups))
        for group in groups:
            self._adopt_leaves(group, taken)
        taken = taken.union(*(group.types for group in groups))
        # A fault in the first insertion may stop the program before any two nodes are linked.
        for kind, names in self.fields.items():
            if kind not in taken and any(self._is_unused_link(kind, name) for name in names):
                groups.append(Kin({kind}, {}))
        for group in groups:
            self._describe(group)
        for group, other in permutations(groups, 2):
            if {self.types[k].path for k in group.types} & {
                self.types[k].path for k in other.types
            }:
                group.namesakes.update(map(words.stem, other.links))
        return groups

    def _is_unused_link(self, kind: int, name: str) -> bool:
        is_named = words.is_next(name) or words.is_side(name, words.LEFT)
        return is_named and self.is_blank(kind, name)

    def _read(self, heap: Heap) -> None:
        kind_of = heap.kind
        facts = {
            (kind_of[address], name, kind_of.get(value, value if type(value) is int else None))  # type: ignore[arg-type]
            for address, row in islice(heap.rows.items(), _SAMPLED_OBJECTS)
            for name, value in row.items()
        }
        containers = {kind_of[address] for address in heap.items}
        holding = set()
        for kind, name, target in facts:
            if name not in self.fields[kind]:
                example = next(row for at, row in heap.rows.items() if kind_of[at] == kind)
                self.fields[kind].update(dict.fromkeys([*example, name]))
            if target is None:
                self.integers.add((kind, name))
            elif target in containers:
                holding.add((kind, name))
            if target not in (NULL, UNREAD):
                self._filled.add((kind, name))
            if target is not None and target >= 0 and name != ELEMENTS:
                self._leads[kind, name][target, False] += 1
        if holding:
            self._read_containers(heap, holding)

    def _read_containers(self, heap: Heap, holding: set[tuple[int, str]]) -> None:
        names = {name for _, name in holding}
        facts = {
            (heap.kind[address], name, heap.kind[item])
            for address, row in islice(heap.rows.items(), _SAMPLED_OBJECTS)
            for name in names
            if (value := row.get(name)) in heap.items
            and (name == ELEMENTS or heap.kind[value] != heap.kind[address])
            for item in heap.contents(value)[:_SAMPLED_OBJECTS]
            if item in heap.rows
        }
        for kind, name, target in facts:
            self._leads[kind, name][target, True] += 1

    def _are_alike(self, source: int, target: int, name: str) -> bool:
        """Related by a base, or a sentinel of another class with the nodes' own link."""
        if self._share_base(source, target):
            return self.types[source].watched or name != ELEMENTS
        onward = self._leads.get((target, name), ())
        return name != ELEMENTS and any(kind in (source, target) for kind, _ in onward)

    def _share_base(self, first: int, second: int) -> bool:
        lineage = {first, *(base for base in self.types[first].bases if self.types[base].watched)}
        return not lineage.isdisjoint((second, *self.types[second].bases))

    def _adopt_leaves(self, group: Kin, taken: set[int]) -> None:
        for source in list(group.types):
            for name in group.links:
                for target, _ in self._leads.get((source, name), ()):
                    is_below = self._leads.get((target, name)) is None
                    fits = self._share_base(source, target) or any(
                        link in self.fields.get(target, ()) for link in group.links
                    )
                    if target not in taken and is_below and fits:
                        group.types.add(target)

    def _describe(self, group: Kin) -> None:
        group.links = {}
        for kind, names in self.fields.items():
            for name in names:
                ways: Counter[bool] = Counter()
                for (target, many), count in self._leads.get((kind, name), {}).items():
                    ways[many] += count * (target in group.types)
                if kind in group.types:
                    group.having.setdefault(name, set()).add(kind)
                if ways.total():
                    own = kind in group.types
                    table = group.links if own else group.pointers.setdefault(kind, {})
                    table[name] = name == ELEMENTS or not ways[False]
        group.blanks = [
            name
            for name, kinds in group.having.items()
            if all(self.is_blank(kind, name) for kind in kinds)
        ]
        for name in list(group.blanks):
            is_side = words.is_side(name, words.LEFT) or words.is_side(name, words.RIGHT)
            if is_side or (words.is_next(name) and not any(group.links.values())):
                group.blanks.remove(name)
                group.links[name] = False
        nouns = frozenset(w for kind in group.types for w in words.words(self.types[kind].name))
        for kind, pointers in group.pointers.items():
            for ends in (words.HEAD, words.TAIL), (words.TAIL | {"last"}, words.HEAD):
                # Beside one end of a list, the other may be a pointer that was never set.
                if any(words.says(name, ends[1], nouns - ends[1]) for name in pointers):
                    named = (
                        n for n in self.fields[kind] if words.says(n, ends[0], nouns - ends[0])
                    )
                    pointers.update({name: False for name in named if self.is_blank(kind, name)})
        group.counters = {name for kind, name in self.integers if kind in group.pointers}
        group.is_cells = not any(self.types[kind].watched for kind in group.types)
