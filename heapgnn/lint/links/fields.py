"""Which fields link nodes to each other, and which point at nodes from a holder."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

from extractors.source.flow.cells import LinkedCells
from extractors.source.flow.contents import families
from extractors.source.flow.definitions import Class, Field
from extractors.source.flow.inference import Inference
from extractors.source.flow.values import Cell, Container, Instance, Plain

_MOST_FIELDS = 6  # of one class, since they are compared pairwise


class LinkFields:
    """A kind of node is a family of classes that holds its like. Its first class stands for it.

    Attributes:
        kind: For each link and pointer, the kind of node that it holds.
        many: Those that hold a container of nodes.
        read: The members that some code reads.
    """

    def __init__(self, inference: Inference, cells: LinkedCells) -> None:
        classes = [*inference.program.classes, *cells.classes.values()]
        self._family = {cls: family[0] for cls, family in families(classes).items()}
        self._fields = [field for cls in classes for field in cls.fields]
        self._of_family: defaultdict[Class, list[Field]] = defaultdict(list)
        for field in self._fields:
            self._of_family[self._family[field.owner]].append(field)
        held = {field: self._kinds_in(field.cell) for field in self._fields}
        inside = {field: self._kinds_in(*_contents(field.cell)) for field in self._fields}
        self.kind: dict[Field, Class] = {}
        for field in self._fields:
            if (own := self._family[field.owner]) in held[field] + inside[field]:
                self.kind[field] = own
        self._nodes = nodes = set(self.kind.values())
        for field in self._fields:
            if field not in self.kind and (kinds := [k for k in held[field] if k in nodes]):
                self.kind[field] = kinds[0]
        self.many = {field for field, kind in self.kind.items() if kind not in held[field]}
        self._named = {field.name: field for field in reversed(self.kind)}
        accesses = inference.attributes.accesses.values()
        self._stores = Counter(access.name for access in accesses if access.is_store)
        self.read = {each for a in accesses if not a.is_store for each in a.members}
        self._ranked = cache(self._rank)

    def resolve(self, name: str, fields: tuple[Field, ...]) -> Field | None:
        """The link or pointer among `fields`. Where the object's class is unknown, go by name."""
        if not fields:
            return self._named.get(name)
        return next((field for field in fields if field in self.kind), None)

    def is_node(self, cls: Class, kind: Class) -> bool:
        return self._family[cls] is kind

    def is_any_node(self, cls: Class) -> bool:
        return self._family[cls] in self._nodes

    def is_link(self, field: Field) -> bool:
        return self._family[field.owner] is self.kind.get(field)

    def beside(self, cls: Class, kind: Class) -> list[Field]:
        """The fields of a class that hold nodes of a kind, or that are only ever None."""
        return self._ranked(kind if self.is_node(cls, kind) else cls, kind)

    def _rank(self, cls: Class, kind: Class) -> list[Field]:
        if cls is kind:
            fields = self._of_family[kind]
        else:
            fields = [field for ancestor in cls.ancestry for field in ancestor.fields]
        linking = [field for field in fields if self.kind.get(field) is kind]
        linking.sort(key=lambda field: -self._stores[field.name])
        blank = [field for field in fields if list(field.cell.values) == [Plain.NONE]]
        by_name: dict[str, Field] = {}
        for field in linking + blank * bool(linking):
            by_name.setdefault(field.name, field)
        return list(by_name.values())[:_MOST_FIELDS]

    def _kinds_in(self, *cells: Cell) -> list[Class]:
        values = (value for cell in cells for value in cell.values)
        return [self._family[value.cls] for value in values if isinstance(value, Instance)]


def _contents(cell: Cell) -> Iterator[Cell]:
    return (value.items for value in cell.values if isinstance(value, Container))
