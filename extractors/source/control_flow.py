"""The order in which the statements of one scope may run."""

from collections.abc import Callable
from dataclasses import dataclass, field

from extractors.source.parsing.syntax import Node
from extractors.source.scopes import PARAMETERS

_JUMPS = ("break_statement", "continue_statement", "return_statement", "raise_statement")


@dataclass(eq=False)
class Step:
    """A simple statement, or the part of a compound one that runs at once, such as a condition."""

    node: Node
    successors: dict["Step", None] = field(default_factory=dict)


def control_flow(opener: Node) -> list[Step]:
    """The steps of a module, doctest, class or function, the first to run first."""
    flow = _Flow()
    is_definition = opener.kind not in ("module", "doctest")
    ends: list[Step] = []
    for parameter in opener.children:
        if parameter.kind in PARAMETERS:
            ends = [flow.step(parameter, ends)]
    flow.run(opener.children[-1] if is_definition else opener, ends)
    return flow.steps


class _Flow:
    """Each method takes the steps that may come just before, and gives those that may end it."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        # For each open loop, handler or `finally`: the steps that jump to it, by kind of jump.
        self._catchers: list[dict[str, list[Step]]] = []

    def step(self, node: Node, before: list[Step]) -> Step:
        step = Step(node)
        self.steps.append(step)
        _connect(before, step)
        self._jump("raise_statement", [step])
        return step

    def run(self, node: Node, before: list[Step]) -> list[Step]:
        if compound := _COMPOUND.get(node.kind):
            return compound(self, node, before)
        step = self.step(node, before)
        if node.kind in _JUMPS:
            self._jump(node.kind, [step])
            return []
        return [step]

    def _jump(self, kind: str, steps: list[Step]) -> None:
        for catcher in reversed(self._catchers):
            if kind in catcher:
                catcher[kind] += steps
                return

    def _catching(self, *kinds: str) -> dict[str, list[Step]]:
        self._catchers.append({kind: [] for kind in kinds})
        return self._catchers[-1]

    def _sequence(self, node: Node, before: list[Step]) -> list[Step]:
        for part in node.children:
            before = self.run(part, before)
        return before

    def _if(self, node: Node, before: list[Step]) -> list[Step]:
        ends: list[Step] = []
        for clause in (node, *node.children[2:]):
            if clause.kind == "else_clause":
                return ends + self.run(clause, before)
            before = [self.step(clause.children[0], before)]
            ends += self.run(clause.children[1], before)
        return ends + before

    def _loop(self, node: Node, before: list[Step]) -> list[Step]:
        is_for = node.kind == "for_statement"
        if is_for:
            before = [self.step(node.children[1], before)]
        head = self.step(node.children[0], before)
        jumps = self._catching("break_statement", "continue_statement")
        ends = self.run(node.children[1 + is_for], [head]) + jumps["continue_statement"]
        self._catchers.pop()
        _connect(ends, head)
        # A `for` runs out before it assigns its target again.
        finished = before + ends if is_for else [] if head.node.kind == "true" else [head]
        if otherwise := node.child("alternative"):
            finished = self.run(otherwise, finished)
        return finished + jumps["break_statement"]

    def _match(self, node: Node, before: list[Step]) -> list[Step]:
        for subject in node.children[:-1]:
            before = [self.step(subject, before)]
        ends: list[Step] = []
        for case in node.children[-1].children:
            for test in case.children[:-1]:
                before = [self.step(test, before)]
            ends += self.run(case.children[-1], before)
        return ends + before

    def _try(self, node: Node, before: list[Step]) -> list[Step]:
        clauses = {clause.kind: clause for clause in node.children[1:]}
        handlers = [clause for clause in node.children if clause.kind == "except_clause"]
        unwinding = self._catching(*_JUMPS) if "finally_clause" in clauses else {}
        raised = self._catching("raise_statement")["raise_statement"]
        raised += before
        ends = self.run(node.children[0], before)
        self._catchers.pop()
        self._jump("raise_statement", raised)
        if "else_clause" in clauses:
            ends = self.run(clauses["else_clause"], ends)
        for handler in handlers:
            ends = ends + self.run(handler, raised)
        if not unwinding:
            return ends
        self._catchers.pop()
        jumped = [step for steps in unwinding.values() for step in steps]
        cleaned = self.run(clauses["finally_clause"], ends + jumped)
        for kind, steps in unwinding.items():
            self._jump(kind, cleaned if steps else [])
        return cleaned if ends else []


def _connect(before: list[Step], step: Step) -> None:
    for earlier in before:
        earlier.successors[step] = None


_SEQUENCES = ("module", "doctest", "block", "with_statement")
_CLAUSES = ("else_clause", "except_clause", "finally_clause")
_COMPOUND: dict[str, Callable[[_Flow, Node, list[Step]], list[Step]]] = {
    "if_statement": _Flow._if,
    "for_statement": _Flow._loop,
    "while_statement": _Flow._loop,
    "match_statement": _Flow._match,
    "try_statement": _Flow._try,
    **dict.fromkeys(_SEQUENCES + _CLAUSES, _Flow._sequence),
}
