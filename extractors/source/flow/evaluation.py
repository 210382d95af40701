"""Symbolic evaluation of the expressions that read and write fields and collections."""

from abc import ABC, abstractmethod

from extractors.source.flow.cells import LinkedCells
from extractors.source.flow.definitions import OWN_ITEMS, Field, Function, Property
from extractors.source.flow.inference import Inference
from extractors.source.flow.terms import Origin, State, Store, Term, Trace
from extractors.source.flow.values import Container, Instance
from extractors.source.parsing.syntax import Node
from extractors.source.schema import Fact

_NOT_OBJECTS = (Origin.NONE, Origin.CONSTANT, Origin.COLLECTION)


class Evaluation(ABC):
    """The symbolic heap of one trace."""

    def __init__(self, inference: Inference, cells: LinkedCells, function: Function | None) -> None:
        self.trace = Trace(
            function, bool(function and function.module is not inference.program.main)
        )
        self.inference = inference
        self.cells = cells
        self.state = State()
        self.stack: list[Function] = [function] if function else []
        self.loops = 0
        self.depth = 0  # of helpers being run in place
        self._globals: dict[object, Term] = {}

    @abstractmethod
    def value(self, node: Node) -> Term: ...

    @abstractmethod
    def enter(self, function: Function, arguments: dict[Node, Term]) -> Term | None:
        """The result of running a function in place, or None if it is too large for that."""

    def use(self, term: Term, fact: Fact) -> None:
        if term.fields or term.parts:
            self.trace.uses.append((term, fact))

    def call_special(self, receiver: Node, name: str, *arguments: Term) -> Term | None:
        """Run a special method such as `__getitem__`, if the receiver's class has one."""
        cell = self.inference.cells.get(receiver)
        for value in cell.values if cell else ():
            if isinstance(value, Instance) and (method := value.cls.method(name)):
                if not self.depth and method is self.trace.function:
                    self.trace.passes.append((arguments[0], [method]))
                return self.enter(method, dict(zip(method.parameters, arguments, strict=False)))
        return None

    def variable(self, name: Node) -> Term:
        if term := self.state.get(name.variable):
            return term
        if name.variable not in self._globals:
            self._globals[name.variable] = Term(Origin.GLOBAL)
        return self._globals[name.variable]

    def new(self) -> Term:
        term = Term(Origin.NEW)
        term.is_particular = not self.loops
        return term

    def get_attribute(self, node: Node, base: Term, name: str) -> Term:
        self.use(base, Fact.DEREFERENCED)
        fields, accessors = self._members(node)
        getter = accessors.getter if accessors else None
        if getter and getter.receiver and (result := self.enter(getter, {getter.receiver: base})):
            return result
        return self.load(base, name, fields)

    def set_attribute(self, node: Node, base: Term, name: str, value: Term) -> None:
        fields, accessors = self._members(node)
        if accessors and (setter := accessors.setter):
            self.enter(setter, dict(zip(setter.parameters, (base, value), strict=False)))
        self.store(base, name, fields, value)

    def load(self, base: Term, name: str, fields: tuple[Field, ...]) -> Term:
        if stored := self.state.get((base, name)):
            return stored
        if name not in base.loads:
            base.loads[name] = self._loaded(base, fields)
        return base.loads[name]

    def store(
        self,
        base: Term,
        name: str,
        fields: tuple[Field, ...],
        value: Term,
        *,
        is_birth: bool = False,
    ) -> None:
        if not fields:
            return
        running = self.stack[-1] if self.stack else None
        if running and running.name == "__init__" and running.receiver:
            is_birth = is_birth or base is self.variable(running.receiver)
        manner = Fact.SET_AT_BIRTH if is_birth else Fact.SET_LATER
        self.trace.stores.append(Store(base, fields, value, manner, self.loops > 0))
        # A collection, or a None that unseen code may replace, is known by its field instead.
        holds_many = any(isinstance(held, Container) for held in fields[0].cell.values)
        is_remembered = value.origin not in _NOT_OBJECTS and not holds_many
        self.state.set((base, name), value if is_remembered else self._loaded(base, fields))

    def element(self, collection: Term, key: Term | None = None) -> Term:
        """Something taken from a collection: the same thing each time for the same key."""
        spelling = f"[{key.key}" if key and key.origin is Origin.CONSTANT and key.key else key
        if spelling in collection.loads:
            return collection.loads[spelling]
        if collection.base:
            element = self._loaded(collection.base, collection.fields)
        else:
            element = Term(Origin.ELEMENT, [collection])
        if key:
            collection.loads[spelling] = element
            element.is_particular = spelling is not key
        return element

    def put(self, collection: Term, value: Term, manner: Fact) -> None:
        for holder in collection.identities():
            if holder.base and holder.fields:
                store = Store(holder.base, holder.fields, value, manner, self.loops > 0)
                self.trace.stores.append(store)
            elif holder.origin is Origin.COLLECTION:
                holder.key = ""
                holder.parts.append(value)
                if self.loops and holder not in self.trace.cycles[-8:]:
                    self.trace.cycles.append(holder)

    def contents(self, node: Node) -> Term:
        """An expression as a collection: for an instance of a list's subclass, its own items."""
        term, cell = self.value(node), self.inference.cells.get(node)
        for value in cell.values if cell else ():
            if isinstance(value, Instance) and isinstance(
                own := value.cls.member(OWN_ITEMS), Field
            ):
                return self.load(term, OWN_ITEMS, (own,))
        return term

    def get_item(self, node: Node) -> Term:
        owner, index = node.children[:2]
        position = self.inference.position(index)
        if fields := self.cells.fields(owner, position):
            return self.load(self.value(owner), fields[0].name, fields)
        collection, key = self.contents(owner), self.value(index)
        if index.kind == "slice":
            self.use(collection, Fact.SLICED)
            return collection
        if found := self.call_special(owner, "__getitem__", collection, key):
            return found
        if collection.key == "tuple" and position is not None and position < len(collection.parts):
            return collection.parts[position]
        self.use(collection, Fact.READ_AT_CONSTANT if key.key.isdigit() else Fact.READ_AT_KEY)
        element = self.element(collection, key)
        element.wraps = index.kind == "binary_operator" and index.text == "%"
        return element

    def set_item(self, node: Node, value: Term) -> None:
        owner, index = node.children[:2]
        if fields := self.cells.fields(owner, self.inference.position(index)):
            self.store(self.value(owner), fields[0].name, fields, value)
        elif index.kind == "slice" and self.cells.fields(owner, 0):
            given = [store.value for store in self.trace.stores if store.base is value]
            self.fill_cell(owner, self.value(owner), given or value.parts)
        else:
            collection, key = self.contents(owner), self.value(index)
            if self.call_special(owner, "__setitem__", collection, key, value):
                return
            self.put(
                collection, value, Fact.PUT_AT_CONSTANT if key.key.isdigit() else Fact.PUT_AT_KEY
            )
            if self.may_be(index, Instance):
                self.put(collection, key, Fact.PUT_AS_KEY)

    def fill_cell(self, expression: Node, cell: Term, parts: list[Term]) -> None:
        for position, part in enumerate(parts):
            fields = self.cells.fields(expression, position)
            self.store(cell, str(position), fields, part, is_birth=True)

    def unpack(self, target: Node, sequence: Term) -> list[Term]:
        count = len(target.children)
        if sequence.key in ("tuple", "list") and len(sequence.parts) == count:
            return sequence.parts
        return [
            self.load(sequence, str(position), fields)
            if (fields := self.cells.fields(target, position))
            else self.element(
                sequence, None if self.loops else Term(Origin.CONSTANT, key=str(position))
            )
            for position in range(count)
        ]

    def may_be(self, node: Node, kind: type) -> bool:
        cell = self.inference.cells.get(node)
        return cell is not None and any(isinstance(value, kind) for value in cell.values)

    def _loaded(self, base: Term, fields: tuple[Field, ...]) -> Term:
        term = Term(Origin.LOADED, base=base, fields=fields)
        if fields:
            self.trace.loads.append(term)
        return term

    def _members(self, node: Node) -> tuple[tuple[Field, ...], Property | None]:
        access = self.inference.attributes.accesses.get(node)
        if access is None or not access.members:
            return (), None
        fields = tuple(member for member in access.members if isinstance(member, Field))
        return fields, next((each for each in access.members if isinstance(each, Property)), None)
