"""Runs each function once, symbolically, with its small helpers run in place.

Getters, setters, properties and constructors thus vanish, and what remains is which object is
stored in which field of which other, and which loops follow which fields.
"""

from collections.abc import Callable, Iterator

from extractors.source.flow import library
from extractors.source.flow.calls import Call
from extractors.source.flow.cells import LinkedCells
from extractors.source.flow.definitions import Class, Function, named_attribute
from extractors.source.flow.evaluation import Evaluation
from extractors.source.flow.inference import Inference
from extractors.source.flow.terms import Comparison, Origin, Term, Trace, either
from extractors.source.flow.values import Container, Instance, Method
from extractors.source.parsing.syntax import Node
from extractors.source.schema import Fact
from extractors.source.scopes import COMPREHENSIONS

_LARGEST_HELPER = 130  # syntax nodes
_DEEPEST_HELPER = 4
_HELPER_NODES_PER_NODE = 12
_LONGEST_UNROLLED = 30
_EXITS = frozenset({"return_statement", "raise_statement", "break_statement", "continue_statement"})


def traces(inference: Inference, cells: LinkedCells) -> Iterator[Trace]:
    program = inference.program
    for block in (program.main.root, *program.main.doctests):
        yield _Tracer(inference, cells, None).run(block, sum(1 for _ in block.walk()))
    for function in program.functions.values():
        if program.has_body(function):
            yield _Tracer(inference, cells, function).run(function.body, function.size)


class _Tracer(Evaluation):
    def run(self, body: Node, size: int) -> Trace:
        self._budget = _HELPER_NODES_PER_NODE * size + _LARGEST_HELPER
        self._depth = self._unrolled = 0
        self._returned: list[Term] = []
        self._looping: dict[object, Term] = {}
        self._has_left = False
        if function := self.trace.function:
            for parameter in function.parameters:
                is_self = parameter is function.receiver
                self.state.set(
                    parameter.variable, Term(Origin.SELF if is_self else Origin.ARGUMENT)
                )
        self.value(body)
        for term in self._returned:
            self.use(term, Fact.RETURNED)
        return self.trace

    def value(self, node: Node) -> Term:
        if handler := _HANDLERS.get(node.kind):
            return handler(self, node) or Term(Origin.CONSTANT)
        for child in node.children:
            self.value(child)
        if node.kind in _EXITS:
            self._has_left = True
        if node.kind == "none":
            return Term(Origin.NONE)
        spelling = {"string": f"'{node.text}", "integer": node.text}.get(node.kind, "")
        return Term(Origin.CONSTANT, key="" if node.children else spelling)

    def enter(self, function: Function, arguments: dict[Node, Term]) -> Term | None:
        affordable = function.size <= min(_LARGEST_HELPER, self._budget)
        if not affordable or self._depth >= _DEEPEST_HELPER or function in self.stack:
            return None
        if not self.inference.program.has_body(function):
            return None
        self._budget -= function.size
        for parameter in function.parameters:
            default = parameter.child("value")
            given = arguments.get(parameter) or (default and self.value(default))
            self.state.set(parameter.variable, given or Term(Origin.ARGUMENT))
        outer = self._returned, self._has_left
        self._returned, self._depth = [], self._depth + 1
        self.stack.append(function)
        last = self.value(function.body)
        self.stack.pop()
        results = [last] if function.node.kind == "lambda" else self._returned
        (self._returned, self._has_left), self._depth = outer, self._depth - 1
        for variable in function.scope.variables.values():
            self.state.layers[-1].pop(variable, None)
        return either(results) if results else Term(Origin.RESULT)

    # Statements

    def _block(self, node: Node) -> None:
        self._has_left = False
        for statement in node.children:
            if not self._has_left:
                self.value(statement)

    def _branch(self, branches: list[Node | None]) -> None:
        survivors = []
        for branch in branches:
            self.state.layers.append({})
            self._has_left = False
            if branch:
                self.value(branch)
            changes = self.state.layers.pop()
            if not self._has_left:
                survivors.append(changes)
        self.state.join(survivors)
        self._has_left = not survivors

    def _if(self, node: Node) -> None:
        branches: list[Node | None] = []
        for clause in (node, *node.children[2:]):
            is_else = clause.kind == "else_clause"
            outcome = True if is_else else self._test(clause.children[0])
            if outcome is not False:
                branches.append(clause.children[0 if is_else else 1])
            if outcome:
                break
        else:
            branches.append(None)
        self._branch(branches)

    def _try(self, node: Node) -> None:
        handlers = [part for part in node.children if part.kind == "except_clause"]
        self._branch([node.children[0], *handlers])
        for part in node.children[1 + len(handlers) :]:
            self.value(part)

    def _match(self, node: Node) -> None:
        subject = self.value(node.children[0])
        for case in node.children[-1].children:
            for name in case.children[0].walk():
                if name.is_target:
                    self._assign(name, self.element(subject))
        self._branch([*(case.children[-1] for case in node.children[-1].children), None])

    def _loop(self, node: Node) -> None:
        is_for = node.kind == "for_statement"
        body = node.children[2 if is_for else 1]
        iterable = self._iterate(node.children[1]) if is_for else None
        if iterable and (rows := self._rows(iterable, body)):
            self._unrolled += 1
            for row in rows:
                self._assign(node.children[0], row)
                self.value(body)
            self._unrolled -= 1
        else:
            outer, self._looping = self._looping, self._open_loop(node)
            self.loops += 1
            if iterable:
                self._assign(node.children[0], self.element(iterable))
            else:
                self._test(node.children[0])
            self.state.layers.append({})
            self.value(body)
            self.state.layers.pop()
            self.loops -= 1
            for variable, term in self._looping.items():
                if variable in outer:
                    outer[variable].parts.append(term)
            self._looping = outer
        self._has_left = False
        if otherwise := node.child("alternative"):
            self._branch([otherwise, None])

    def _open_loop(self, loop: Node) -> dict[object, Term]:
        """Give each variable that the loop assigns a term for all its values, the first first."""
        looping: dict[object, Term] = {}
        for name in loop.walk():
            if name.is_target and name.variable and name.variable not in looping:
                before = self.state.get(name.variable)
                term = looping[name.variable] = Term(Origin.LOOPING, [before or Term(Origin.NONE)])
                self.state.set(name.variable, term)
                if before:
                    self.trace.cycles.append(term)
        return looping

    def _rows(self, iterable: Term, body: Node) -> list[Term]:
        """The rows of a short literal table, such as a list of edges, to be run one by one."""
        rows = iterable.parts if iterable.key and len(iterable.parts) <= _LONGEST_UNROLLED else []
        if not all(row.key == "tuple" or (row.key and self._unrolled) for row in rows):
            return []
        cost = len(rows) * (body.end - body.start) // 8
        if cost > self._budget or self.loops:
            return []
        self._budget -= cost
        return list(rows)

    def _assignment(self, node: Node) -> Term | None:
        *targets, source = node.children
        if source.role == "type":
            return None
        value = self.value(source)
        for target in targets:
            self._assign(target, value)
        return value

    def _assign(self, target: Node, value: Term) -> None:
        if not target.is_target:
            return
        if target.kind == "identifier":
            self.state.set(target.variable, value)
            if target.variable in self._looping:
                self._looping[target.variable].parts.append(value)
        elif target.kind == "attribute":
            self.set_attribute(target, self.value(target.children[0]), target.text, value)
        elif target.kind == "subscript":
            self.set_item(target, value)
        else:
            for part, term in zip(target.children, self.unpack(target, value), strict=True):
                self._assign(part, term)

    def _augmented(self, node: Node) -> None:
        target, value = self.value(node.children[0]), self.value(node.children[1])
        if value.origin is Origin.COLLECTION or self.may_be(node.children[0], Container):
            self.put(target, value, Fact.APPENDED_TO)
        else:
            self.use(target, Fact.COUNTED)

    def _delete(self, node: Node) -> None:
        if node.children[0].kind == "subscript":
            self.use(self.contents(node.children[0].children[0]), Fact.REMOVED_FROM)

    def _return(self, node: Node) -> None:
        for result in node.children:
            term = self.value(result)
            self._returned.append(Term(Origin.COLLECTION, [term]) if node.kind == "yield" else term)
        if node.kind == "return_statement":
            self._has_left = True
        elif not self._depth:
            self.trace.facts.add(Fact.GENERATOR)

    # Expressions

    def _test(self, node: Node) -> bool | None:
        """Note a condition. Inside a helper, say how it turns out if an argument settles that."""
        if node.kind == "not_operator":
            outcome = self._test(node.children[0])
            return None if outcome is None else not outcome
        if node.kind == "boolean_operator":
            outcomes = {self._test(operand) for operand in node.children}
            decisive = node.text == "or"
            return decisive if decisive in outcomes else None if None in outcomes else not decisive
        if node.kind == "comparison_operator":
            return self._compare(node)
        is_none = self._test_for_none(self.value(node))
        return None if is_none is None else not is_none

    def _test_for_none(self, term: Term) -> bool | None:
        self.use(term, Fact.ENDS_LOOP_AT_NONE if self.loops else Fact.TESTED_FOR_NONE)
        is_known = self._depth and not self.loops and term.origin in (Origin.NONE, Origin.NEW)
        return term.origin is Origin.NONE if is_known else None

    def _compare(self, node: Node) -> bool | None:
        left, right, *_ = (self.value(operand) for operand in node.children)
        if node.text in ("in", "not in"):
            self.use(right, Fact.SEARCHED)
            if not right.fields and left.origin is not Origin.CONSTANT:
                self.trace.facts.add(Fact.REMEMBERS_SEEN)
        elif node.text in ("<", ">", "<=", ">="):
            self.use(left, Fact.ORDERED)
            self.use(right, Fact.ORDERED)
        elif right.origin is Origin.NONE:
            is_none = self._test_for_none(left)
            return None if is_none is None else is_none == (node.text in ("is", "=="))
        elif right.origin is Origin.CONSTANT:
            self.use(left, Fact.COMPARED_WITH_CONSTANT)
        else:
            self.trace.comparisons.append(Comparison(left, right, self.loops > 0))
        return None

    def _condition(self, node: Node) -> None:
        self._test(node.children[0] if node.kind in ("if_clause", "assert_statement") else node)

    def _choice(self, node: Node) -> Term:
        if node.kind == "conditional_expression":
            outcome = self._test(node.children[1])
            arms = node.children[::2] if outcome is None else [node.children[0 if outcome else 2]]
            return either([self.value(arm) for arm in arms])
        left, right = (self.value(operand) for operand in node.children)
        self._test_for_none(left)
        return right if node.text == "and" else either([left, right])

    def _operation(self, node: Node) -> Term | None:
        operands = [self.value(operand) for operand in node.children]
        if self.may_be(node, Container):
            return Term(Origin.COLLECTION, operands)
        for operand in operands:
            self.use(operand, Fact.IN_ARITHMETIC)
        return None

    def _collection(self, node: Node) -> Term:
        parts = [self.value(part) for part in node.children]
        if self.cells.fields(node, 0):
            cell = self.new()
            self.fill_cell(node, cell, parts)
            return cell
        kind = {"pair": "tuple", "dictionary": "dict", "tuple": "tuple"}.get(node.kind, "list")
        return Term(Origin.COLLECTION, parts, key=kind)

    def _comprehension(self, node: Node) -> Term:
        self.loops += 1
        for clause in node.children[1:]:
            if clause.kind == "for_in_clause":
                self._assign(clause.children[0], self.element(self._iterate(clause.children[1])))
            else:
                self.value(clause)
        made = Term(Origin.COLLECTION, [self.value(node.children[0])])
        self.loops -= 1
        return made

    def _iterate(self, node: Node) -> Term:
        iterable = self.contents(node)
        self.use(iterable, Fact.ITERATED)
        own = self.trace.function
        if own and own.name == "__iter__" and not self._depth and self.may_be(node, Instance):
            self.trace.passes.append((iterable, [own]))
        return iterable

    def _attribute(self, node: Node) -> Term:
        return self.get_attribute(node, self.value(node.children[0]), node.text)

    def _inner(self, node: Node) -> Term | None:
        return self.value(node.children[0]) if node.children else None

    def _skip(self, node: Node) -> None:
        return None

    # Calls

    def _call(self, node: Node) -> Term | None:
        if access := named_attribute(node):
            base, name, stored = self.value(access[0]), access[1], access[2]
            if stored is None:
                return self.get_attribute(node, base, name)
            self.set_attribute(node, base, name, self.value(stored))
            return None
        call = self.inference.calls.at.get(node)
        if call is None:
            return None
        function, receiver = call.function, None
        if function.kind == "attribute":
            receiver = self._receiver(function.children[0], bool(call.targets))
        given = {argument: self.value(argument) for argument in call.arguments}
        if call.targets:
            return self._call_defined(call, receiver, given)
        terms = list(given.values())
        if receiver and self.inference.attributes.fields(function):
            called = self.get_attribute(function, receiver, function.text)
        elif function.kind == "identifier" and self.state.get(function.variable):
            called = self.variable(function)
        else:
            return self._call_library(function.text, receiver, terms)
        self.use(called, Fact.CALLED)
        return Term(Origin.RESULT) if terms else called

    def _receiver(self, node: Node, has_method: bool) -> Term:
        if node.kind == "call" and node.children[0].text == "super" and self.stack:
            own = self.stack[-1].receiver
            return self.variable(own) if own else Term(Origin.RESULT)
        return self.value(node) if has_method else self.contents(node)

    def _call_defined(self, call: Call, receiver: Term | None, given: dict[Node, Term]) -> Term:
        target = call.targets[0]
        made = self.new() if isinstance(target, Class) else None
        callees = [each.function if isinstance(each, Method) else each for each in call.targets]
        functions = [
            each.method("__init__") if isinstance(each, Class) else each for each in callees
        ]
        function = functions[0]
        if isinstance(target, Class) and made and not function:
            for argument, field in call.record_fields(target):
                self.store(made, field.name, (field,), given[argument], is_birth=True)
        if not self._depth:
            reached = [each for each in functions if each]
            self.trace.callees.update(dict.fromkeys(reached))
            self.trace.passes += [(term, reached) for term in (receiver, *given.values()) if term]
        if self.trace.function in functions and not made:
            return Term(Origin.RECURSIVE_RESULT)
        result = None
        if function:
            is_bound = not isinstance(target, Function)
            arguments: dict[Node, Term] = {}
            for argument, parameter in function.match(call.arguments, int(is_bound)):
                if parameter.kind == "parameter":
                    arguments[parameter] = given[argument]
                else:
                    rest = arguments.setdefault(parameter, Term(Origin.COLLECTION, key="list"))
                    rest.parts.append(given[argument])
            if is_bound and function.receiver and (own := made or receiver):
                arguments[function.receiver] = own
            result = self.enter(function, arguments)
        return made or result or Term(Origin.RESULT)

    def _call_library(self, name: str, receiver: Term | None, terms: list[Term]) -> Term | None:
        if name in library.PUSHERS and len(terms) > 1:
            name, receiver = "add", terms[0]
        if receiver and name in library.METHODS and not (name == "copy" and terms):
            return self._call_method(name, receiver, terms)
        own = self.trace.function
        if own and name == own.name and not self._depth:
            self.trace.passes += [(term, [own]) for term in (receiver, *terms) if term]
        if name in library.RANDOM:
            self.trace.facts.add(Fact.USES_RANDOM)
        if name == "len" and terms:
            self.use(terms[0], Fact.MEASURED)
        if name in library.PLAIN_RESULTS:
            is_name = name == "id" and terms
            return terms[0] if is_name else None
        if name in library.COLLECTIONS or name in ("enumerate", "zip", "filter"):
            return terms[0] if len(terms) == 1 and terms[0].base else Term(Origin.COLLECTION, terms)
        if name in library.PICKERS and terms:
            return self.element(either(terms))
        if name in library.PASS_THROUGH - {"copy", "deepcopy"} and terms:
            return terms[-1 if name == "cast" else 0]
        if name == "map" and len(terms) > 1:
            self.use(terms[1], Fact.ITERATED)
        return self.new() if name == "__new__" else Term(Origin.RESULT)

    def _call_method(self, name: str, collection: Term, terms: list[Term]) -> Term | None:
        if name in library.ADDING | library.MERGING and terms:
            manner = {"insert": Fact.INSERTED_INTO, "setdefault": Fact.PUT_AT_KEY}
            self.put(collection, terms[-1], manner.get(name, Fact.APPENDED_TO))
        if name in library.REMOVING:
            self.use(collection, Fact.REMOVED_FROM)
        if name in ("get", "setdefault") and terms:
            self.use(collection, Fact.READ_AT_KEY)
            return self.element(collection, terms[0])
        if name in library.TAKING:
            return self.element(collection)
        return collection if name in library.VIEWING else None


_HANDLERS: dict[str, Callable[[_Tracer, Node], Term | None]] = {
    "identifier": _Tracer.variable,
    "attribute": _Tracer._attribute,
    "subscript": _Tracer.get_item,
    "call": _Tracer._call,
    "binary_operator": _Tracer._operation,
    "if_statement": _Tracer._if,
    "try_statement": _Tracer._try,
    "match_statement": _Tracer._match,
    "augmented_assignment": _Tracer._augmented,
    "delete_statement": _Tracer._delete,
    **dict.fromkeys(("block", "module", "doctest"), _Tracer._block),
    **dict.fromkeys(("for_statement", "while_statement"), _Tracer._loop),
    **dict.fromkeys(("assignment", "named_expression"), _Tracer._assignment),
    **dict.fromkeys(("return_statement", "yield"), _Tracer._return),
    **dict.fromkeys(("boolean_operator", "conditional_expression"), _Tracer._choice),
    **dict.fromkeys(("list", "tuple", "set", "dictionary", "pair"), _Tracer._collection),
    **dict.fromkeys(("keyword_argument", "await", "list_splat"), _Tracer._inner),
    **dict.fromkeys(("function_definition", "class_definition", "lambda"), _Tracer._skip),
    **dict.fromkeys(
        ("comparison_operator", "not_operator", "if_clause", "assert_statement"), _Tracer._condition
    ),
    **dict.fromkeys(COMPREHENSIONS, _Tracer._comprehension),
}
