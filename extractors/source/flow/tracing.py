"""Runs each function once, symbolically, with its small helpers run in place.

Getters, setters, properties and constructors thus vanish, and what remains is which object is
stored in which field of which other, and which loops follow which fields.
"""

from collections.abc import Callable, Iterator

from extractors.source.flow.cells import LinkedCells
from extractors.source.flow.definitions import Function
from extractors.source.flow.inference import Inference
from extractors.source.flow.invocation import Invocation
from extractors.source.flow.terms import Comparison, Origin, Term, Trace, either
from extractors.source.flow.values import Container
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


class _Tracer(Invocation):
    def run(self, body: Node, size: int) -> Trace:
        self._budget = _HELPER_NODES_PER_NODE * size + _LARGEST_HELPER
        self._unrolled = 0
        self._returned: list[Term] = []
        self._looping: dict[object, Term] = {}
        self._has_left = self._may_end_loop = False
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
            self.call_implicitly(child, self.value(child))
        if node.kind in _EXITS:
            self._has_left = True
        if node.kind == "none":
            return Term(Origin.NONE)
        spelling = {"string": f"'{node.text}", "integer": node.text}.get(node.kind, "")
        return Term(Origin.CONSTANT, key="" if node.children else spelling)

    def enter(self, function: Function, arguments: dict[Node, Term]) -> Term | None:
        affordable = function.size <= min(_LARGEST_HELPER, self._budget)
        if not affordable or self.depth >= _DEEPEST_HELPER or function in self.stack:
            return None
        if not self.inference.program.has_body(function):
            return None
        self._budget -= function.size
        for parameter in function.parameters:
            default = parameter.child("value")
            given = arguments.get(parameter) or (default and self.value(default))
            self.state.set(parameter.variable, given or Term(Origin.ARGUMENT))
        outer = self._returned, self._has_left, self._looping
        self._returned, self._looping = [], {}
        self.depth += 1
        self.stack.append(function)
        last = self.value(function.body)
        self.stack.pop()
        results = [last] if function.node.kind == "lambda" else self._returned
        self._returned, self._has_left, self._looping = outer
        self.depth -= 1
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
            outcome = is_else or self._condition_of(clause, _only_leaves(clause.children[1]))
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
                self._condition_of(node, leaves=True)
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
        is_inner = bool(self._unrolled or self.depth)
        if not all(
            row.key == "tuple" or (is_inner and (row.key or row.is_particular)) for row in rows
        ):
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
            term = self._iterate(result) if node.text == "from" else self.value(result)
            self._returned.append(Term(Origin.COLLECTION, [term]) if node.kind == "yield" else term)
        if node.kind == "return_statement":
            self._has_left = True
        elif not self.depth:
            self.trace.facts.add(Fact.GENERATOR)

    # Expressions

    def _condition_of(self, clause: Node, leaves: bool) -> bool | None:
        outer, self._may_end_loop = self._may_end_loop, leaves and bool(self._looping)
        outcome = self._test(clause.children[0])
        self._may_end_loop = outer
        return outcome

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
        self.use(term, Fact.ENDS_LOOP_AT_NONE if self._may_end_loop else Fact.TESTED_FOR_NONE)
        is_known = self.depth and not self.loops and term.origin in (Origin.NONE, Origin.NEW)
        return term.origin is Origin.NONE if is_known else None

    def _compare(self, node: Node) -> bool | None:
        left, right, *_ = (self.value(operand) for operand in node.children)
        if node.text in ("in", "not in"):
            self.use(right, Fact.SEARCHED)
            is_scratch = not (right.fields or right.origin is Origin.SELF or right.key == "tuple")
            if is_scratch and left.origin is not Origin.CONSTANT:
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
            self.trace.comparisons.append(Comparison(left, right, self._may_end_loop))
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
        for part, term in zip(node.children, parts, strict=True):
            self.call_implicitly(part, term)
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
        self.call_implicitly(node, iterable)
        return self.call_special(node, "__iter__", iterable) or iterable

    def _attribute(self, node: Node) -> Term:
        return self.get_attribute(node, self.value(node.children[0]), node.text)

    def _inner(self, node: Node) -> Term | None:
        return self.value(node.children[0]) if node.children else None

    def _skip(self, node: Node) -> None:
        return None


def _only_leaves(block: Node) -> bool:
    """Whether a block does no more than call something and then break, return or raise."""
    *before, last = block.children
    leaves = last.kind in _EXITS and last.kind != "continue_statement"
    return leaves and all(statement.kind == "call" for statement in before)


_HANDLERS: dict[str, Callable[[_Tracer, Node], Term | None]] = {
    "identifier": _Tracer.variable,
    "attribute": _Tracer._attribute,
    "subscript": _Tracer.get_item,
    "call": _Tracer.call,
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
