"""Which values each expression may have, ignoring the order in which statements run."""

from collections import defaultdict
from collections.abc import Callable

from extractors.source.flow import library
from extractors.source.flow.annotations import Annotations
from extractors.source.flow.attributes import ITERATION, Attributes
from extractors.source.flow.calls import Call, Calls
from extractors.source.flow.definitions import OWN_ITEMS, Class, Field, Function, named_attribute
from extractors.source.flow.library import Library, containers
from extractors.source.flow.program import Program
from extractors.source.flow.values import CONSTANTS, NOTHING, Cell, Instance, Plain, Solver, Value
from extractors.source.parsing.syntax import Node
from extractors.source.schema import Fact
from extractors.source.scopes import COMPREHENSIONS, Variable

LITERALS = {
    "none": Plain.NONE,
    "integer": Plain.NUMBER,
    "float": Plain.NUMBER,
    "unary_operator": Plain.NUMBER,
    "string": Plain.TEXT,
    "true": Plain.FLAG,
    "false": Plain.FLAG,
    "not_operator": Plain.FLAG,
    "comparison_operator": Plain.FLAG,
}
_OPERATORS = {"+": "__add__", "-": "__sub__", "*": "__mul__", "/": "__truediv__"}
_LONGEST_RECORD = 8
_GUESSING_ROUNDS = 4


class Inference:
    """Turns code into inclusions between cells, and solves them.

    Attributes:
        cells: The cell of each expression that was evaluated.
    """

    def __init__(self, program: Program) -> None:
        self.program = program
        self.cells: dict[Node, Cell] = {}
        self._solver = Solver()
        self._library = Library(self._solver)
        self.attributes = Attributes(program, self._solver)
        self.calls = Calls(self._solver, self._library)
        self._variables: dict[Variable, Cell] = {}
        self._numbers: dict[Variable | None, int] = {}
        self._yields: dict[Function, Cell] = defaultdict(Cell)
        # Where the code being read lies.
        self._module = program.main
        self._scope = program.main.scopes.module
        self._function: Function | None = None
        self._home: Class | None = None

        for block in (program.main.root, *program.main.doctests):
            self._scope = program.main.scopes.of[block]
            self._all(block)
        self._settle()
        for _ in range(_GUESSING_ROUNDS):
            self.attributes.declare_stored()
            self._settle()
            if not self.attributes.guess():
                break
            self._settle()

    def position(self, index: Node) -> int | None:
        """The value of an index such as `1`, or `NEXT` after `PREV, NEXT = 0, 1`."""
        if index.kind == "integer":
            return int(index.text) if len(index.text) < 4 and index.text.isdigit() else None
        return self._numbers.get(index.variable)

    def _settle(self) -> None:
        self._solver.solve()
        while self.program.unread:
            definition = self.program.unread.popleft()
            if isinstance(definition, Class):
                self._read_class(definition)
            else:
                self._read_function(definition)
            if not self.program.unread:
                self._solver.solve()

    def _read_class(self, cls: Class) -> None:
        self._module, self._function, self._home = cls.module, None, cls
        for base in cls.foreign_bases:
            if base in library.SUBCLASSABLE and (
                own := cls.declare(OWN_ITEMS, cls.node, Fact.IN_BASE)
            ):
                self._solver.flow(
                    self._library.collection(library.COLLECTIONS[base], cls), own.cell
                )
        if cls.scope and cls.node.kind == "class_definition":
            self._scope = cls.scope
            self._all(cls.node.children[-1])

    def _read_function(self, function: Function) -> None:
        self._module, self._function, self._home = function.module, function, function.owner
        self._scope = function.scope
        for parameter in function.parameters:
            self._read_parameter(parameter, function)
        if annotation := function.node.child("return_type"):
            self._solver.flow(self._annotated(annotation), function.returns)
        if self.program.has_body(function):
            result = self._value(function.body)
            if function.node.kind == "lambda":
                self._solver.flow(result, function.returns)

    def _read_parameter(self, parameter: Node, function: Function) -> None:
        solver, given, local = self._solver, function.cells[parameter], self._variable(parameter)
        if parameter is function.receiver and function.owner:
            solver.add(local, function.owner if function.takes_class else function.owner.instance)
            return
        if annotation := parameter.child("type"):
            solver.flow(self._annotated(annotation), given)
        if default := parameter.child("value"):
            solver.flow(self._value(default), given)
            self._note_number(parameter, default)
        if parameter.kind != "parameter":
            kind = "tuple" if parameter.kind == "star_parameter" else "dict"
            given = self._library.collection(kind, self._home, given)
        solver.flow(given, local)

    def _annotated(self, node: Node) -> Cell:
        follow = self._module is self.program.main
        context = (self._module, self._scope, self._home, follow)
        return Annotations(self.program, self._solver, *context).read(node)

    def _variable(self, name: Node) -> Cell:
        variable = name.variable
        if variable is None:
            return NOTHING
        if variable not in self._variables:
            follow = self._module is self.program.main
            meanings = self.program.meanings(variable, self._module, follow=follow)
            self._variables[variable] = Cell(*meanings)
        return self._variables[variable]

    def _value(self, node: Node) -> Cell:
        if handler := _HANDLERS.get(node.kind):
            cell = self.cells[node] = handler(self, node)
            return cell
        for child in node.children:
            self._value(child)
        return CONSTANTS[LITERALS[node.kind]] if node.kind in LITERALS else NOTHING

    def _all(self, node: Node) -> list[Cell]:
        return [self._value(child) for child in node.children]

    def _either(self, node: Node) -> Cell:
        cells = self._all(node)
        if node.text == "and":
            return cells[-1]
        return self._solver.union(cells[0], cells[-1])

    def _last(self, node: Node) -> Cell:
        return self._all(node)[-1] if node.children else NOTHING  # as in `case Node(left=_)`

    def _elements(self, iterable: Cell) -> Cell:
        self.attributes.note_use(iterable, ITERATION)
        return self._library.elements(iterable)

    def _splat(self, node: Node) -> Cell:
        return self._elements(self._last(node)) if node.children else NOTHING

    def _lambda(self, node: Node) -> Cell:
        return Cell(self.program.definition(node, self._module))

    def _definition(self, node: Node) -> Cell:
        if self._function:
            self.program.definition(node, self._module)
        return NOTHING

    def _attribute(self, node: Node) -> Cell:
        base = node.children[0]
        if base.kind == "call" and base.children[0].text == "super" and self._home:
            inherited = self._home.member(node.text, skipped=1)
            return Cell(inherited.as_method) if isinstance(inherited, Function) else NOTHING
        return self.attributes.access(node, self._value(base), node.text)

    def _subscript(self, node: Node, stored: Cell | None = None) -> Cell:
        solver, (base, key, *_) = self._solver, self._all(node)
        if node.children[1].kind == "slice":
            if stored:
                solver.each(base, lambda value: self._library.overwrite(value, stored))
            return base
        result, position = stored or Cell(), self.position(node.children[1])
        self.attributes.note_use(base, ITERATION)

        def index(value: Value) -> None:
            for container in containers(value):
                whole = container.added if stored else container.items
                known = position is not None and position < len(container.positions)
                slot = container.positions[position or 0] if known else whole
                solver.flow(*((result, slot) if stored else (slot, result)))
                if stored and container.kind == "dict":
                    solver.flow(key, container.keys)
            if isinstance(value, Instance):
                self.calls.operator(value, "__setitem__" if stored else "__getitem__", result)
            elif isinstance(value, Class) and not stored:
                solver.add(result, value)

        solver.each(base, index)
        return result

    def _call(self, node: Node) -> Cell:
        function, *arguments = node.children
        if access := named_attribute(node):
            base, name, stored = access
            return self.attributes.access(
                node, self._value(base), name, self._value(stored) if stored else None
            )
        call = Call(node, dict(zip(node.children, self._all(node), strict=True)), self._home)
        receiver = self.cells.get(function.children[0]) if function.kind == "attribute" else None
        if function.text == "isinstance" and len(arguments) == 2:
            self.calls.narrow(call)
        return self.calls.make(call, receiver)

    def _operation(self, node: Node) -> Cell:
        left, right = self._all(node)
        result = Cell()

        def combine(value: Value) -> None:
            if isinstance(value, Instance) and node.text in _OPERATORS:
                self.calls.operator(value, _OPERATORS[node.text], result, right)
            elif value in (Plain.NUMBER, Plain.TEXT) and node.children[0].kind != "list":
                self._solver.add(result, value)
            for container in containers(value):
                self._solver.add(result, container)

        self._solver.each(self._solver.union(left, right), combine)
        return result

    def _sequence(self, node: Node) -> Cell:
        parts = self._all(node)
        is_open = any(part.kind == "list_splat" for part in node.children)
        if node.kind == "set" or is_open or not 1 < len(parts) <= _LONGEST_RECORD:
            return self._library.collection(node.kind, self._home, *dict.fromkeys(parts))
        return Cell(self._solver.record(node.kind, self._home, parts))

    def _dictionary(self, node: Node) -> Cell:
        made = self._solver.container("dict", self._home)
        for entry in node.children:
            cells = self._all(entry) if entry.kind == "pair" else [self._value(entry)][1:]
            for cell, slot in zip(cells, (made.keys, made.added), strict=False):
                self._solver.flow(cell, slot)
        return Cell(made)

    def _comprehension(self, node: Node) -> Cell:
        if node.kind == "dictionary_comprehension":
            return self._dictionary(node)
        kind = "set" if node.kind == "set_comprehension" else "list"
        return self._library.collection(kind, self._home, self._all(node)[0])

    def _assignment(self, node: Node) -> Cell:
        source, annotation = node.children[-1], node.child("type")
        value = NOTHING if source is annotation else self._value(source)
        promised = self._annotated(annotation) if annotation else NOTHING
        for target in node.children[:-1]:
            if target is annotation:
                continue
            self._note_number(target, source)
            self._assign(target, self._solver.union(value, promised) if annotation else value)
            if annotation:
                self.attributes.annotated.append((target, self._class_field(target), promised))
        return value

    def _augmented(self, node: Node) -> Cell:
        target, value = self._all(node)
        self._solver.each(
            target, lambda held: self._library.method(held, "extend", [value], Cell())
        )
        return NOTHING

    def _loop(self, node: Node) -> Cell:
        target, iterable, *blocks = node.children
        self._assign(target, self._elements(self._value(iterable)))
        for block in blocks:
            self._value(block)
        return NOTHING

    def _return(self, node: Node) -> Cell:
        function = self._function
        for value in self._all(node):
            if function and node.kind == "return_statement":
                self._solver.flow(value, function.returns)
            elif function:
                if function not in self._yields:
                    generator = self._library.collection("list", self._home, self._yields[function])
                    self._solver.flow(generator, function.returns)
                yielded = self._elements(value) if node.text == "from" else value
                self._solver.flow(yielded, self._yields[function])
        return NOTHING

    def _assign(self, target: Node, value: Cell) -> None:
        if target.kind == "identifier":
            field = self._class_field(target)
            self._solver.flow(value, field.cell if field else self._variable(target))
        elif target.kind == "attribute":
            self.attributes.access(target, self._value(target.children[0]), target.text, value)
        elif target.kind == "subscript":
            self._subscript(target, value)
        elif target.kind in ("tuple", "list"):
            self.cells[target] = value
            parts = self._library.unpack(value, len(target.children))
            for part, cell in zip(target.children, parts, strict=True):
                self._assign(part, cell)

    def _class_field(self, name: Node) -> Field | None:
        in_class_body = self._home and name.variable and name.variable.scope is self._home.scope
        member = self._home.member(name.text) if self._home and in_class_body else None
        return member if isinstance(member, Field) else None

    def _note_number(self, target: Node, source: Node) -> None:
        if target.kind in ("tuple", "list") and source.kind == "call":
            if source.children[0].text == "range" and len(source.children) == 2:
                names = enumerate(target.children)
                self._numbers.update({name.variable: at for at, name in names if name.variable})
        elif target.kind in ("tuple", "list") and source.kind == "tuple":
            for name, part in zip(target.children, source.children, strict=False):
                self._note_number(name, part)
        elif target.variable and len(target.variable.bindings) == 1:
            number = self.position(source)
            if number is not None:
                self._numbers[target.variable] = number


_HANDLERS: dict[str, Callable[[Inference, Node], Cell]] = {
    "identifier": Inference._variable,
    "attribute": Inference._attribute,
    "subscript": Inference._subscript,
    "call": Inference._call,
    "keyword_argument": Inference._last,
    "await": Inference._last,
    "list_splat": Inference._splat,
    "boolean_operator": Inference._either,
    "conditional_expression": Inference._either,
    "binary_operator": Inference._operation,
    "dictionary": Inference._dictionary,
    "lambda": Inference._lambda,
    "function_definition": Inference._definition,
    "class_definition": Inference._definition,
    "assignment": Inference._assignment,
    "named_expression": Inference._assignment,
    "augmented_assignment": Inference._augmented,
    "for_statement": Inference._loop,
    "for_in_clause": Inference._loop,
    "return_statement": Inference._return,
    "yield": Inference._return,
    **dict.fromkeys(("list", "tuple", "set"), Inference._sequence),
    **dict.fromkeys(COMPREHENSIONS, Inference._comprehension),
}
