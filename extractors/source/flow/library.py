"""What the builtins and the standard library do with the values that they are given."""

from collections.abc import Iterator

from extractors.source.flow.definitions import OWN_ITEMS, Class, Field, Function
from extractors.source.flow.values import (
    CONSTANTS,
    NOTHING,
    Cell,
    Container,
    Instance,
    Plain,
    Solver,
    Value,
)


def _table(**groups: str) -> dict[str, str]:
    return {name: group for group, names in groups.items() for name in names.split()}


COLLECTIONS = _table(
    list="list List deque Deque Queue LifoQueue PriorityQueue SimpleQueue UserList Sequence "
    "MutableSequence Iterable Iterator Collection Generator sorted reversed iter chain islice",
    tuple="tuple Tuple",
    set="set Set frozenset FrozenSet WeakSet AbstractSet MutableSet",
    dict="dict Dict defaultdict DefaultDict OrderedDict Counter UserDict Mapping MutableMapping "
    "WeakValueDictionary WeakKeyDictionary",
)
SUBCLASSABLE = frozenset(
    {"list", "List", "dict", "Dict", "set", "deque", "defaultdict", "OrderedDict"}
)
PLAIN_RESULTS = {
    name: Plain[group]
    for name, group in _table(
        NUMBER="int float complex len abs sum round ord hash id pow random randint randrange time",
        TEXT="str bytes repr chr format input join strip lower upper replace decode encode",
        FLAG="bool isinstance hasattr any all callable startswith endswith",
        CALLABLE="Callable type Type",
    ).items()
}
PICKERS = frozenset({"next", "min", "max", "choice", "heappop"})
WEAK_MAKERS = frozenset({"ref", "proxy", "ReferenceType", "WeakSet", "WeakValueDictionary"})
PASS_THROUGH = frozenset({"ref", "proxy", "copy", "deepcopy", "cast"})
RANDOM = frozenset({"random", "randint", "getrandbits", "randrange"})
PUSHERS = frozenset({"heappush", "insort", "insort_left", "insort_right"})
ADDING = frozenset({"append", "appendleft", "add", "insert", "put", "put_nowait", "setdefault"})
MERGING = frozenset({"extend", "extendleft", "update"})
REMOVING = frozenset({"pop", "popleft", "remove", "discard", "clear"})
TAKING = frozenset({"pop", "popleft", "get", "get_nowait", "setdefault"})
VIEWING = frozenset({"values", "keys", "items", "copy", "union", "difference", "intersection"})
METHODS = ADDING | MERGING | REMOVING | TAKING | VIEWING


def containers(value: Value) -> Iterator[Container]:
    """The collection that a value is, which includes an instance of a collection's subclass."""
    if isinstance(value, Container):
        yield value
    elif isinstance(value, Instance) and isinstance(own := value.cls.member(OWN_ITEMS), Field):
        yield from (held for held in tuple(own.cell.values) if isinstance(held, Container))


class Library:
    """`home` is the class whose code makes the call."""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._elements: dict[Cell, Cell] = {}

    def collection(self, kind: str, home: Class | None, *contents: Cell) -> Cell:
        return Cell(self._solver.container(kind, home, *contents))

    def elements(self, iterable: Cell) -> Cell:
        """What a loop over the value yields."""
        if iterable in self._elements:
            return self._elements[iterable]
        result = self._elements[iterable] = Cell()

        def iterate(value: Value) -> None:
            if isinstance(value, Instance) and (method := value.cls.method("__iter__")):
                source = value.cls.method("__next__")
                self._solver.flow(
                    source.returns if source else self.elements(method.returns), result
                )
            elif value is Plain.TEXT:
                self._solver.add(result, value)
            for container in containers(value):
                self._solver.flow(container.keys, result)

        self._solver.each(iterable, iterate)
        return result

    def unpack(self, sequence: Cell, count: int) -> list[Cell]:
        parts = [Cell() for _ in range(count)]

        def spread(value: Value) -> None:
            if isinstance(value, Instance) and len(value.cls.positional) == count:
                for field, part in zip(value.cls.positional, parts, strict=True):
                    self._solver.flow(field.cell, part)
            for container in containers(value):
                exact = len(container.positions) == count
                for position, part in enumerate(parts):
                    self._solver.flow(
                        container.positions[position] if exact else container.keys, part
                    )

        self._solver.each(sequence, spread)
        return parts

    def overwrite(self, target: Value, source: Cell) -> None:
        """`target[:] = source`, after which the target may be laid out as the source is."""

        def copy(value: Value) -> None:
            if isinstance(target, Container) and isinstance(value, Container):
                target.positions = target.positions or value.positions
                self._solver.flow(value.items, target.items)

        self._solver.each(source, copy)

    def call(self, name: str, arguments: list[Cell], home: Class | None) -> Cell | None:
        """The result of a function from outside the project, if it is one that we know."""
        solver = self._solver
        weak = [CONSTANTS[Plain.WEAK]] if name in WEAK_MAKERS else []
        if name in PLAIN_RESULTS:
            return CONSTANTS[PLAIN_RESULTS[name]]
        if name == "range":
            return self.collection("list", home, CONSTANTS[Plain.NUMBER])
        if COLLECTIONS.get(name) == "dict":
            return solver.union(self._dictionary(arguments, home), *weak)
        if name in COLLECTIONS:
            made = self.collection(COLLECTIONS[name], home, *map(self.elements, arguments))
            return solver.union(made, *weak)
        if not arguments:
            return None
        if name in PASS_THROUGH:
            return solver.union(*arguments[: 2 if name == "cast" else 1], *weak)
        if name in PICKERS:
            direct = arguments if len(arguments) > 1 else []
            return solver.union(self.elements(arguments[0]), *direct[name == "next" :])
        if name in ("enumerate", "zip"):
            columns = [self.elements(argument) for argument in arguments]
            columns = [CONSTANTS[Plain.NUMBER], columns[0]] if name == "enumerate" else columns
            return self.collection("list", home, Cell(solver.record("tuple", home, columns)))
        if name == "filter":
            return self.collection("list", home, self.elements(arguments[-1]))
        if name in PUSHERS:
            solver.each(arguments[0], lambda heap: self.method(heap, "add", arguments, Cell()))
            return NOTHING
        return None

    def method(self, receiver: Value, name: str, arguments: list[Cell], result: Cell) -> None:
        solver = self._solver
        for container in containers(receiver):
            if name in ADDING and arguments:
                solver.flow(arguments[-1], container.added)
            if name == "setdefault" and arguments and container.kind == "dict":
                solver.flow(arguments[0], container.keys)
            if name in MERGING and arguments:
                self._merge(arguments[0], container)
            if name in TAKING:
                solver.flow(solver.union(container.items, *arguments[1:]), result)
            elif name in VIEWING:
                solver.add(result, self._view(container, name))

    def _view(self, container: Container, name: str) -> Container:
        home = container.items.home
        if name == "items":
            pair = self._solver.record("tuple", home, [container.keys, container.items])
            return self._solver.container("list", home, Cell(pair))
        if name in ("keys", "values"):
            shown = container.keys if name == "keys" else container.items
            return self._solver.container("list", home, shown)
        return container

    def _dictionary(self, arguments: list[Cell], home: Class | None) -> Cell:
        made = self._solver.container("dict", home)
        for argument in arguments[:1]:
            self._merge(argument, made)
        return Cell(made)

    def _merge(self, source: Cell, target: Container) -> None:
        """Add another collection's contents, or what a `defaultdict`'s factory makes."""

        def merge(value: Value) -> None:
            if isinstance(value, Class):
                self._solver.add(target.added, value.instance)
            elif isinstance(value, Function):
                self._solver.flow(value.returns, target.added)
            elif isinstance(value, str) and value in COLLECTIONS:
                self._solver.add(target.added, self._solver.container(COLLECTIONS[value], None))
            for container in containers(value):
                self._solver.flow(container.keys, target.keys)
                self._solver.flow(container.items, target.added)

        self._solver.each(source, merge)
