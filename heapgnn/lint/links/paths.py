"""Runs a function symbolically along each of its paths, with its helpers run in place.

The shared tracer joins branches, but a missing update is missing on one path. So the function is
run again for each sequence of decisions, and a test of two references is remembered as true.
"""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain

from extractors.source.flow.definitions import Function
from extractors.source.flow.terms import Origin, Term
from extractors.source.parsing.syntax import Node
from extractors.source.scopes import COMPREHENSIONS
from heapgnn.lint.links.code import Code
from heapgnn.lint.links.effects import Effects, Path
from heapgnn.lint.links.heap import Abandoned

_ENOUGH_RUNS, _MOST_RUNS = 16, 40  # past enough, only new branches are worth a run
_MOST_STEPS = 5_000  # syntax nodes evaluated, over all the runs of a function
_TURNS = 2  # of a loop: enough for a trailing pointer to become a node
_EXITS = ("return_statement", "break_statement", "continue_statement", "raise_statement")
_EQUAL = {"is": True, "==": True, "is not": False, "!=": False}
_TRUE, _FALSE = (Term(Origin.CONSTANT, key=key) for key in ("True", "False"))

Plan = tuple[bool, ...]


class _Leaving(Exception):
    def __init__(self, kind: str, result: Term | None = None) -> None:
        self.kind, self.result = kind, result


class Explorer:
    """Once there are too many paths, those that take a new branch come first.

    Attributes:
        entered: The functions that were run in place.
    """

    def __init__(self, code: Code, function: Function) -> None:
        self.code, self.function = code, function
        self.entered: set[Function] = set()
        self.taken: set[tuple[Node, bool]] = set()
        self.waiting: deque[tuple[Plan, Node]] = deque([((), function.node)])
        self.steps = 0
        self._matters: dict[Node, bool] = {}

    def paths(self) -> Iterator[Path]:
        for runs in range(_MOST_RUNS):
            novel = (e for e in self.waiting if e[0] and (e[1], e[0][-1]) not in self.taken)
            entry = next(chain(novel, self.waiting if runs < _ENOUGH_RUNS else ()), None)
            if entry is None or self.steps > _MOST_STEPS:
                return
            self.waiting.remove(entry)
            with suppress(Abandoned):
                yield _Run(self, entry[0]).finish()

    def matters(self, statement: Node) -> bool:
        """Whether a branch or loop can change a link, a variable or the course of the path.

        One that cannot is passed over whole, so that an emptied branch is the same as none.
        """
        if statement not in self._matters:
            self._matters[statement] = any(map(self._has_effect, statement.walk()))
        return self._matters[statement]

    def _has_effect(self, node: Node) -> bool:
        if node.kind in _EXITS or (node.is_target and node.kind == "identifier"):
            return True
        if not node.is_target and node.kind != "call":
            return False
        code = self.code
        return code.stores_link(node) or any(each in code.writers for each in code.callees(node))


class _Run(Effects):
    def __init__(self, explorer: Explorer, plan: Plan) -> None:
        super().__init__(explorer.code, explorer.function)
        self._explorer, self._plan = explorer, plan
        self._decided: list[bool] = []
        self._answers: dict[object, bool] = {}

    def finish(self) -> Path:
        function = self._explorer.function
        for parameter in function.parameters:
            term = Term(Origin.ARGUMENT)
            if parameter is function.receiver:
                term.origin = Origin.NEW if function.name == "__init__" else Origin.SELF
                self.path.receiver = term
            self.state.set(parameter.variable, term)
        self.path.result = self._body(function)
        return self.path

    def value(self, node: Node) -> Term:
        self._explorer.steps += 1
        if self._explorer.steps > _MOST_STEPS:
            raise Abandoned
        if handler := _HANDLERS.get(node.kind):
            return handler(self, node) or Term(Origin.RESULT)
        for child in node.children:
            self.value(child)
        if node.kind in ("integer", "string") and not node.children:
            return Term(
                Origin.CONSTANT, key=node.text if node.kind == "integer" else f"'{node.text}"
            )
        return Term(Origin.CONSTANT)

    def enter(self, function: Function, arguments: dict[Node, Term]) -> Term | None:
        if not self.code.is_followed(function, self.stack):
            return None
        self._explorer.entered.add(function)
        for parameter in function.parameters:
            default = parameter.child("value")
            given = arguments.get(parameter) or (default and self.value(default))
            self.state.set(parameter.variable, given or Term(Origin.ARGUMENT))
        self.depth += 1
        self.stack.append(function)
        result = self._body(function)
        self.stack.pop()
        self.depth -= 1
        return result

    def _body(self, function: Function) -> Term:
        try:
            last = self.value(function.body)
        except _Leaving as leaving:
            return leaving.result or self.heap.null
        return last if function.node.kind == "lambda" else self.heap.null

    def _decide(self, node: Node) -> bool:
        explorer, made = self._explorer, self._decided
        if len(made) < len(self._plan):
            outcome = self._plan[len(made)]
        else:
            outcome = (node, True) not in explorer.taken
            if len(explorer.waiting) < 4 * _MOST_RUNS:
                explorer.waiting.append(((*made, not outcome), node))
        explorer.taken.add((node, outcome))
        made.append(outcome)
        return outcome

    # Statements

    def _if(self, node: Node) -> None:
        if not self._explorer.matters(node):
            return
        for clause in (node, *node.children[2:]):
            if clause.kind == "else_clause":
                self.value(clause)
            elif self._holds(clause.children[0]):
                self.value(clause.children[1])
                return

    def _loop(self, node: Node) -> None:
        is_for = node.kind == "for_statement"
        items = self.contents(node.children[1]) if is_for else None
        self.loops += 1
        try:
            for turn in range(_TURNS + 1):
                if items is None:
                    if not self._holds(node.children[0]):
                        break
                    if turn == _TURNS:
                        raise Abandoned
                elif turn == _TURNS or not self._decide(node):
                    break
                else:
                    self._assign(node.children[0], self.element(items))
                if self._breaks(node.children[1 + is_for]):
                    return
        finally:
            self.loops -= 1
        if otherwise := node.child("alternative"):
            self.value(otherwise)

    def _breaks(self, body: Node) -> bool:
        try:
            self.value(body)
        except _Leaving as leaving:
            if leaving.kind == "return_statement":
                raise
            return leaving.kind == "break_statement"
        return False

    def _try(self, node: Node) -> None:
        parts = {part.kind: part for part in reversed(node.children)}
        handlers = (part for part in node.children if part.kind == "except_clause")
        caught = next((h for h in handlers if self._explorer.matters(h) and self._decide(h)), None)
        try:
            self.value(caught.children[-1] if caught else node.children[0])
            if not caught and "else_clause" in parts:
                self.value(parts["else_clause"])
        finally:
            if "finally_clause" in parts:
                self.value(parts["finally_clause"])

    def _match(self, node: Node) -> None:
        self.value(node.children[0])
        cases = node.children[-1].children
        self.value(next((c for c in cases[:-1] if self._decide(c)), cases[-1]).children[-1])

    def _leave(self, node: Node) -> None:
        if node.kind == "raise_statement":
            raise Abandoned
        raise _Leaving(node.kind, self.value(node.children[0]) if node.children else None)

    def _assert(self, node: Node) -> None:
        if not self._holds(node.children[0]):
            raise Abandoned

    def _assignment(self, node: Node) -> Term | None:
        if node.children[-1].role == "type":
            return None
        value = self.value(node.children[-1])
        for target in node.children[:-1]:
            self._assign(target, value)
        return value

    def _augmented(self, node: Node) -> None:
        target, _ = node.children
        if target.kind == "attribute":
            self.heap.after[self.heap.find(self.value(target.children[0]))][target.text] = Term(
                Origin.RESULT
            )
        elif target.kind == "identifier":
            self.state.set(target.variable, Term(Origin.RESULT))

    def _assign(self, target: Node, value: Term) -> None:
        if not target.is_target:
            return
        if target.kind == "identifier":
            self.state.set(target.variable, value)
        elif target.kind in ("attribute", "subscript"):
            outer = self.descend(target)
            if target.kind == "subscript":
                self.set_item(target, value)
            else:
                self.set_attribute(target, self.value(target.children[0]), target.text, value)
            self.chain = outer
        else:
            for part, term in zip(target.children, self.unpack(target, value), strict=True):
                self._assign(part, term)

    def _delete(self, node: Node) -> None:
        target = node.children[0]
        outer = self.descend(target)
        if target.kind == "subscript":
            self._change(self.contents(target.children[0]), self.heap.null, self.value(target))
        elif target.kind == "attribute":
            self.set_attribute(target, self.value(target.children[0]), target.text, self.heap.null)
        self.chain = outer

    # Expressions

    def _holds(self, node: Node) -> bool:
        return self._is_true(node, self.value(node))

    def _is_true(self, node: Node, term: Term) -> bool:
        if term.origin is Origin.NEW:
            return True
        if term is _TRUE or term is _FALSE:
            return term is _TRUE
        if term.origin in (Origin.CONSTANT, Origin.COLLECTION) or self._is_container(term):
            return self._answer(node, term)
        return not self._are_same(node, term, self.heap.null)

    def _is_container(self, term: Term) -> bool:
        owner, fields = term.base, term.fields
        is_many = owner is not None and bool(fields) and fields[0] in self.code.fields.many
        return is_many and owner is not None and self.heap.held(owner, fields[0].name) is term

    def _are_same(self, node: Node, one: Term, other: Term) -> bool:
        if (same := self.heap.is_same(one, other)) is None:
            self.heap.assume(one, other, same := self._decide(node))
        return same

    def _answer(self, node: Node, question: object) -> bool:
        """A test of something other than references, which turns out the same when repeated."""
        if question not in self._answers:
            self._answers[question] = self._decide(node)
        return self._answers[question]

    def _comparison(self, node: Node) -> Term:
        operands = [self.heap.find(self.value(operand)) for operand in node.children]
        spelled = [
            each.key or each if each.origin is Origin.CONSTANT else each for each in operands
        ]
        wanted = _EQUAL.get(node.text)
        if wanted is None or len(operands) > 2:
            outcome = self._answer(node, (node.text, *spelled))
            self._note_count(operands, "is compared with")
        elif self.heap.null in operands or all(map(_may_be_node, operands)):
            outcome = self._are_same(node, *operands) is wanted
        else:
            is_equal = self._answer(node, tuple(spelled))
            outcome = is_equal is wanted
            self._note_count(operands, "is" if is_equal else "is not")
        return _truth(outcome)

    def _note_count(self, operands: list[Term], relation: str) -> None:
        """`if self.size == 1` may stand in for a test of whether a node is the last."""
        own = self.path.receiver
        is_count = (each.origin is Origin.RESULT or each.base is own for each in operands)
        if own and not self.loops and any(is_count):
            number = next((each.key for each in operands if each.key in ("0", "1")), "something")
            self.path.counted.append((len(self.path.writes), f"a count {relation} {number}"))

    def _choice(self, node: Node) -> Term:
        if node.kind == "conditional_expression":
            return self.value(node.children[0 if self._holds(node.children[1]) else 2])
        first = self.value(node.children[0])
        is_true = self._is_true(node.children[0], first)
        return first if is_true is (node.text == "or") else self.value(node.children[1])

    def _collection(self, node: Node) -> Term:
        parts = [self.value(part) for part in node.children]
        if not self.cells.fields(node, 0):
            return Term(Origin.COLLECTION, parts, key=node.kind)
        outer, cell = self.descend(node), self.new()
        self.fill_cell(node, cell, parts)
        self.chain = outer
        return cell


def _truth(outcome: bool) -> Term:
    return _TRUE if outcome else _FALSE


def _may_be_node(term: Term) -> bool:
    return term.origin not in (Origin.CONSTANT, Origin.COLLECTION)


_HANDLERS: dict[str, Callable[[_Run, Node], Term | None]] = {
    "identifier": _Run.variable,
    "attribute": lambda run, node: run.get_attribute(node, run.value(node.children[0]), node.text),
    "subscript": _Run.get_item,
    "call": _Run.call,
    "none": lambda run, node: run.heap.null,
    "true": lambda run, node: _TRUE,
    "false": lambda run, node: _FALSE,
    "not_operator": lambda run, node: _truth(not run._holds(node.children[0])),
    "comparison_operator": _Run._comparison,
    "if_statement": _Run._if,
    "try_statement": _Run._try,
    "match_statement": _Run._match,
    "assert_statement": _Run._assert,
    "augmented_assignment": _Run._augmented,
    "delete_statement": _Run._delete,
    **dict.fromkeys(_EXITS, _Run._leave),
    **dict.fromkeys(("for_statement", "while_statement"), _Run._loop),
    **dict.fromkeys(("assignment", "named_expression"), _Run._assignment),
    **dict.fromkeys(("boolean_operator", "conditional_expression"), _Run._choice),
    **dict.fromkeys(("list", "tuple"), _Run._collection),
    **dict.fromkeys(("keyword_argument", "await"), lambda run, node: run.value(node.children[-1])),
    **dict.fromkeys(("function_definition", "class_definition", "lambda"), lambda run, node: None),
    **dict.fromkeys(
        (*COMPREHENSIONS, "set", "dictionary"), lambda run, node: Term(Origin.COLLECTION)
    ),
}
