"""Which functions each call reaches, and what passes in and out."""

from dataclasses import dataclass, field

from extractors.source.flow import library
from extractors.source.flow.definitions import Class, Field, Function
from extractors.source.flow.library import Library
from extractors.source.flow.values import Cell, Instance, Method, Plain, Solver, Value
from extractors.source.parsing.syntax import Node
from extractors.source.schema import Fact

Target = Function | Method | Class


def function_run(target: Target) -> Function | None:
    if isinstance(target, Class):
        return target.method("__init__")
    return target.function if isinstance(target, Method) else target


@dataclass(eq=False)
class Call:
    """`cells` has the function's cell and each argument's; `home` is the calling class."""

    node: Node
    cells: dict[Node, Cell]
    home: Class | None
    targets: list[Target] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.function, *self.arguments = self.node.children
        self.result = Cell(is_open=True, home=self.home)

    def positional(self) -> list[Cell]:
        return [self.cells[node] for node in self.arguments if node.kind != "keyword_argument"]

    def record_fields(self, cls: Class) -> list[tuple[Node, Field]]:
        """The field that a generated constructor gives each argument to."""
        by_name = {field.name.lstrip("_"): field for field in cls.positional}
        pairs = [
            (node, by_name.get(node.text.lstrip("_")) if node.kind == "keyword_argument" else field)
            for node, field in zip(self.arguments, cls.positional, strict=False)
        ]
        return [(node, field) for node, field in pairs if field]


class Calls:
    def __init__(self, solver: Solver, known: Library) -> None:
        self.at: dict[Node, Call] = {}
        self._solver = solver
        self._library = known

    def make(self, call: Call, receiver: Cell | None) -> Cell:
        self.at[call.node] = call
        solver, name = self._solver, call.function.text
        solver.each(call.cells[call.function], lambda value: self._reach(call, value))
        if receiver and name in library.METHODS:
            given = call.positional()
            solver.each(
                receiver, lambda value: self._library.method(value, name, given, call.result)
            )
        elif receiver and library.PLAIN_RESULTS.get(name) is Plain.TEXT:
            solver.add(call.result, Plain.TEXT)
        elif name in ("type", "__new__") and call.arguments:
            solver.each(call.cells[call.arguments[0]], lambda value: self._convert(call, value))
        elif name in ("field", "Field", "ib", "attrib", "Factory"):
            self._default(call)
        return call.result

    def narrow(self, call: Call) -> None:
        """`isinstance(x, C)` suggests that x is sometimes a C."""
        tested, classes = (call.cells[node] for node in call.arguments)

        def suggest(value: Value) -> None:
            is_known = any(isinstance(known, Instance) for known in tested.values)
            if isinstance(value, Class) and not is_known:
                self._solver.add(tested, value.guess)

        if call.arguments[0].kind == "identifier":
            self._solver.each(classes, suggest)

    def operator(self, value: Instance, name: str, result: Cell, other: Cell | None = None) -> None:
        """A special method. `__setitem__` takes `result` as the value stored."""
        method = value.cls.method(name)
        if method is None or len(method.parameters) < 2:
            return
        if other or name == "__setitem__":
            self._solver.flow(other or result, method.cells[method.parameters[-1]])
        if name != "__setitem__":
            self._solver.flow(method.returns, result)

    def _reach(self, call: Call, value: Value) -> None:
        solver = self._solver
        if isinstance(value, Function | Method):
            call.targets.append(value)
            function = value.function if isinstance(value, Method) else value
            self._pass(call, function, skipped=int(function is not value))
            solver.flow(function.returns, call.result)
        elif isinstance(value, Class):
            call.targets.append(value)
            self._create(call, value)
            if constructor := value.method("__init__"):
                self._pass(call, constructor, skipped=1)
            else:
                for argument, filled in call.record_fields(value):
                    solver.flow(call.cells[argument], filled.cell)
        elif isinstance(value, Instance):
            # A weak reference is modelled as its target, so calling it gives that target.
            method = value.cls.method("__call__")
            solver.flow(method.returns if method else Cell(value), call.result)
        elif isinstance(value, str) and value not in ("type", "field", "__new__"):
            if known := self._library.call(value, call.positional(), call.home):
                solver.flow(known, call.result)
            else:
                solver.add(call.result, Plain.FOREIGN)

    def _pass(self, call: Call, function: Function, skipped: int) -> None:
        for argument, parameter in function.match(call.arguments, skipped):
            self._solver.flow(call.cells[argument], function.cells[parameter])

    def _create(self, call: Call, cls: Class) -> None:
        self._solver.add(call.result, cls.instance)
        by_name = call.function.text == cls.node.text
        cls.facts.add(Fact.CREATED if by_name else Fact.CREATED_INDIRECTLY)

    def _convert(self, call: Call, value: Value) -> None:
        if isinstance(value, Instance) and call.function.text == "type":
            self._solver.add(call.result, value.cls)
        elif isinstance(value, Class) and call.function.text == "__new__":
            self._create(call, value)

    def _default(self, call: Call) -> None:
        """The default of a dataclass, attrs or pydantic field."""
        for argument in call.arguments:
            if argument.text == "default":
                self._solver.flow(call.cells[argument], call.result)
            elif argument.text in ("default_factory", "factory") and argument.children:
                kind = library.COLLECTIONS.get(argument.children[0].text)
                if kind:
                    self._solver.add(call.result, self._solver.container(kind, call.home))
