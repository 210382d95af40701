"""Scopes, and the variable that each name refers to."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Literal

from extractors.source.parsing.syntax import Node, room_to_recurse

COMPREHENSIONS = frozenset(
    {"list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression"}
)
PARAMETERS = frozenset({"parameter", "star_parameter", "double_star_parameter"})
_START = attrgetter("start")
_UNPACKING = frozenset({"tuple", "list", "list_splat", "dictionary_splat"})
_ASSIGNING = frozenset({"assignment", "augmented_assignment", "for_statement", "for_in_clause"})


@dataclass(eq=False)
class Variable:
    """`bindings` are the targets, parameters, aliases and definitions that give it a value."""

    name: str
    scope: "Scope"
    bindings: list[Node] = field(default_factory=list)


@dataclass(eq=False)
class Scope:
    """`prefix` starts the qualified name of whatever is defined here."""

    kind: Literal["module", "doctest", "class", "function", "comprehension"]
    node: Node
    parent: "Scope | None"
    prefix: str = ""
    variables: dict[str, Variable] = field(default_factory=dict)
    declared: dict[str, str] = field(default_factory=dict)

    def variable(self, name: str) -> Variable:
        if name not in self.variables:
            self.variables[name] = Variable(name, self)
        return self.variables[name]

    def lookup(self, name: str) -> Variable:
        """A name that nothing binds, such as a builtin, is a global with no bindings."""
        scope, is_global = self, False
        while scope.parent is not None:
            visible = scope is self or scope.kind != "class"
            is_global = is_global or (visible and scope.declared.get(name) == "global_statement")
            if visible and not is_global and name in scope.variables:
                break
            scope = scope.parent
        return scope.variable(name)


class Scopes:
    """Resolves every name of a module, and marks the nodes that are assigned to.

    Attributes:
        of: The scope that each module, doctest, class, function and comprehension opens.
        assigned: The expression that a plain `name = value` gives to each such name.
        mentions: Every node that names a variable, with the scope that it stands in.
        attributes: Every attribute that is read or written, in order.
    """

    def __init__(self, root: Node, doctests: list[Node]) -> None:
        self.module = Scope("module", root, None)
        self.of = {root: self.module}
        self.assigned: dict[Node, Node] = {}
        self.star_imports: list[str] = []
        self.importing: dict[Node, str] = {}
        self.mentions: list[tuple[Node, Scope]] = []
        self.attributes: list[Node] = []
        self._setters: list[Node] = []
        with room_to_recurse():
            self._visit_all(root.children, self.module)
            for doctest in doctests:
                self._visit_all(doctest.children, self._open("doctest", doctest, self.module, ""))
        for node, scope in self.mentions:
            node.variable = scope.lookup(node.text)
            if node.is_target:
                node.variable.bindings.append(node)
        self._separate_redefined_classes()
        self.attributes.sort(key=_START)
        self._setters = sorted(
            self._setters + [node for node in self.attributes if node.is_target], key=_START
        )

    def setters_in(self, node: Node) -> list[Node]:
        """The attributes that are assigned to within a node, and its calls of `setattr`."""
        first, end = (bisect_left(self._setters, at, key=_START) for at in (node.start, node.end))
        return self._setters[first:end]

    def _separate_redefined_classes(self) -> None:
        """Where a file defines `Node` again and again, each mention means the latest above it."""
        versions: dict[Node, Variable] = {}
        for node, _ in self.mentions:
            bindings = node.variable.bindings if node.variable else []
            if len(bindings) > 1 and all(each.kind == "class_definition" for each in bindings):
                meant = bindings[max(bisect_right(bindings, node.start, key=_START) - 1, 0)]
                scope = self.of[meant].parent or self.module
                node.variable = versions.setdefault(meant, Variable(node.text, scope, [meant]))

    def _open(
        self,
        kind: Literal["doctest", "class", "function", "comprehension"],
        node: Node,
        parent: Scope,
        prefix: str,
    ) -> Scope:
        self.of[node] = Scope(kind, node, parent, prefix)
        return self.of[node]

    def _visit_all(self, nodes: list[Node], scope: Scope) -> None:
        for node in nodes:
            if node.kind == "identifier":
                self._mention(node, scope)
            elif node.children:
                self._visit(node, scope)

    def _visit(self, node: Node, scope: Scope) -> None:
        kind, children = node.kind, node.children
        if kind == "attribute":
            self.attributes.append(node)
        elif kind == "call":
            if children[0].text in ("setattr", "__setattr__"):
                self._setters.append(node)
        elif kind in _ASSIGNING:
            value = node.child("right") if kind == "assignment" else None
            for target in node.each("left"):
                _mark_target(target)
                if value and target.kind == "identifier":
                    self.assigned[target] = value
        elif kind in ("function_definition", "lambda", "class_definition"):
            self._definition(node, scope)
            return
        elif kind in COMPREHENSIONS:
            inner = self._open("comprehension", node, scope, scope.prefix)
            targets, *first_iterable = children[1].children
            _mark_target(targets)
            self._visit_all(first_iterable, scope)
            self._visit_all([children[0], targets, *children[2:]], inner)
            return
        elif kind == "named_expression":
            owner = scope
            while owner.kind == "comprehension" and owner.parent:
                owner = owner.parent
            self._bind(children[0], owner)
            children = children[1:]
        elif kind == "import_statement":
            self._import(node, scope)
            return
        elif kind in ("global_statement", "nonlocal_statement"):
            scope.declared.update((name.text, kind) for name in children)
        elif kind == "as_pattern":
            _mark_target(children[-1])
        elif kind == "delete_statement":
            _mark_target(children[0])
        elif kind == "case_clause":
            for pattern in children:
                if pattern.role is None:
                    _mark_captures(pattern)
        self._visit_all(children, scope)

    def _definition(self, node: Node, scope: Scope) -> None:
        name = scope.prefix + (node.text or "<lambda>")
        if node.kind == "class_definition":
            inner = self._open("class", node, scope, f"{name}.")
        else:
            inner = self._open("function", node, scope, f"{name}.<locals>.")
        if node.text:
            self._bind(node, scope)
        for part in node.children[:-1]:
            if part.kind in PARAMETERS:
                self._bind(part, inner)
                self._visit_all(part.children, scope)
            else:
                self._visit_all([part], scope)
        self._visit_all(node.children[-1:], inner)

    def _import(self, statement: Node, scope: Scope) -> None:
        for alias in statement.children:
            if alias.text == "*":
                self.star_imports.append(statement.text)
            else:
                self.importing[alias] = statement.text
                self._bind(alias, scope)

    def _bind(self, node: Node, scope: Scope) -> None:
        node.is_target = True
        self._mention(node, scope)

    def _mention(self, node: Node, scope: Scope) -> None:
        if node.is_target and node.text not in scope.declared:
            scope.variable(node.text)
        self.mentions.append((node, scope))


def _mark_target(target: Node) -> None:
    target.is_target = True
    if target.kind in _UNPACKING:
        for part in target.children:
            _mark_target(part)


def _mark_captures(pattern: Node) -> None:
    if pattern.kind == "identifier":
        pattern.is_target = True
    elif pattern.kind != "attribute":
        for part in pattern.children[pattern.kind == "class_pattern" :]:
            _mark_captures(part)
