"""One walk over a unit: its syntax as graph nodes, and each mention with its surroundings."""

from collections.abc import Callable
from dataclasses import dataclass, field

from extractors.source.parsing.syntax import Node, room_to_recurse
from extractors.source.scopes import COMPREHENSIONS, PARAMETERS, Scope, Variable
from extractors.source.usage.context import Context, Unit
from extractors.source.usage.schema import Edge, Trait, form_label, word_labels

_TABLES = frozenset({"list", "tuple", "set", "dictionary"})
_PASSES_SLOT = frozenset({"boolean_operator", "conditional_expression", "await", "unary_operator"})
_UNPOSITIONED = frozenset({"keyword_argument", "list_splat", "dictionary_splat"})
_LONGEST_KEY = 40
_LARGEST_TWIN = 80
_FIRST, _PART, _BODY, _NEXT = map(int, (Edge.FIRST_PART, Edge.PART, Edge.BODY, Edge.NEXT_PART))
_NEXT_STATEMENT = int(Edge.NEXT_STATEMENT)


@dataclass(eq=False, slots=True)
class Mention:
    """A name, an attribute or a positional argument.

    Attributes:
        number: Its node in the graph, whose labels are `labels`.
        slot: The name of the place that its value goes to: a parameter, a key, a target.
        statement: The number of the statement that it is in.
        peers: For an argument, all the positional arguments of its call.
        twin: What stands in its place in other code of the same form.
        expected: The plain spelling that this twin suggests for it.
    """

    node: Node
    number: int
    labels: list[int]
    slot: str
    statement: int
    scope: Scope
    peers: "list[Mention] | None" = None
    twin: "Mention | None" = None
    expected: str = ""


@dataclass(eq=False, slots=True)
class Guard:
    """A test of a name, and the graph nodes `first` to `end` that run only if it shows `trait`."""

    tested: Node
    trait: Trait
    first: int
    end: int


@dataclass(eq=False)
class Skeleton:
    """Node 0 stands for the unit, and the rest follow the source. `edges` holds flat triples."""

    labels: list[list[int]] = field(default_factory=list)
    nodes: list[Node] = field(default_factory=list)
    edges: list[int] = field(default_factory=list)
    mentions: dict[Node, Mention] = field(default_factory=dict)
    twins: dict[int, tuple[int, int]] = field(default_factory=dict)  # start: earlier start, size
    guards: list[Guard] = field(default_factory=list)
    loops: dict[Node, Node] = field(default_factory=dict)  # of each loop variable
    functions: list[Node] = field(default_factory=list)
    captured: set[Variable] = field(default_factory=set)


def skeleton(unit: Unit, context: Context) -> Skeleton:
    with room_to_recurse():
        return _Walk(unit, context).made


def value_name(node: Node) -> str:
    """What code calls a value: `x` for each of `x`, `a.x`, `a["x"]`, `a.get("x")` and `x()`."""
    if node.kind in ("subscript", "call"):
        key = node.children[1] if len(node.children) > 1 else node
        return value_name(key if key.kind == "string" else node.children[0])
    named = node.kind in ("identifier", "attribute", "string")
    return node.text if named and len(node.text) <= _LONGEST_KEY else ""


class _Walk:
    def __init__(self, unit: Unit, context: Context) -> None:
        self.made = Skeleton()
        self._unit, self._context = unit, context
        self._scopes = context.module.scopes.of
        self._scope = unit.scope
        self._function: Node | None = None
        self._statement = 0
        self._extra: tuple[int, ...] = ()
        self._forms: list[int] = []
        self._latest: dict[tuple[int, ...], int] = {}
        root = unit.statements[0]
        self._add(root, form_label("unit", unit.scope.kind, bool(unit.function)), 0)
        if unit.function:
            self.made.labels[0] += word_labels(root.text)
            self._enter(root, 0)
        else:
            self._block(unit.statements, 0)

    def _add(self, node: Node, form: int, place: int) -> int:
        self.made.labels.append([form, place])
        self.made.nodes.append(node)
        self._forms.append(form)
        return len(self._forms) - 1

    def _mention(self, node: Node, number: int, slot: str) -> Mention:
        labels = self.made.labels[number]
        labels += self._extra
        mention = Mention(node, number, labels, slot, self._statement, self._scope)
        self.made.mentions[node] = mention
        return mention

    def _visit(self, node: Node, place: int, slot: str = "") -> int:
        kind = node.kind
        if kind == "identifier" or kind == "attribute":
            number = self._add(node, form_label(kind), place)
            self._mention(node, number, slot)
            if node.children:
                holder = node.children[0]
                inner = self._visit(holder, _OBJECT, "" if holder.text == "self" else slot)
                self.made.edges += number, _FIRST, inner
            elif (variable := node.variable) and self._is_captured(variable):
                self.made.captured.add(variable)
            return number
        handle = _HANDLERS.get(kind)
        named = handle is not None or node.variable is not None
        number = self._add(node, form_label(kind, "" if named else node.text[:8]), place)
        if node.variable:
            self._mention(node, number, "")
        if handle:
            handle(self, node, number, slot)
        elif node.children and (kind not in _TABLES or self._context.has_names(node)):
            self._parts(node, number, [slot if kind in _PASSES_SLOT else ""] * 3)
        return number

    def _is_captured(self, variable: Variable) -> bool:
        home = variable.scope
        return home.kind == "function" and home.node is not self._function

    def _parts(self, node: Node, number: int, slots: list[str]) -> list[int]:
        """Visit the children. `slots` are those of the first few."""
        edges, labels, forms, kind = self.made.edges, self.made.labels, self._forms, node.kind
        numbers: list[int] = []
        previous = previous_size = 0
        for index, child in enumerate(node.children):
            if child.kind == "block":
                self._block(child.children, number)
                continue
            if child.role == "type":
                labels[previous or number] += word_labels(value_name(child), "type")
                continue
            if child.kind == "keyword_argument" and child.children:
                start = self._visit(child.children[0], _KEYWORD, child.text)
                labels[start] += word_labels(child.text, "slot")
            else:
                place = form_label(kind, child.role, index if index < 3 else 3)
                start = self._visit(child, place, slots[index] if index < len(slots) else "")
            size = len(forms) - start
            if previous:
                edges += number, _PART, start, previous, _NEXT, start
                if size == previous_size and forms[previous:start] == forms[start:]:
                    self.made.twins[start] = previous, size
            else:
                edges += number, _FIRST, start
            previous, previous_size = start, size
            numbers.append(start)
        return numbers

    def _block(self, statements: list[Node], parent: int) -> None:
        outer, edges, previous = self._statement, self.made.edges, 0
        for node in statements:
            if node.kind == "string" and not node.children:
                continue
            self._statement = len(self._forms)
            start = self._visit(node, _STATEMENT)
            self._find_twin(start)
            if previous:
                edges += previous, _NEXT_STATEMENT, start
            if parent or not previous:
                edges += parent, _BODY, start
            previous = start
        self._statement = outer

    def _find_twin(self, start: int) -> None:
        size = len(self._forms) - start
        if 2 < size <= _LARGEST_TWIN:
            form = tuple(self._forms[start:])
            if earlier := self._latest.get(form):
                self.made.twins[start] = earlier, size
            self._latest[form] = start

    def _call(self, node: Node, number: int, slot: str) -> None:
        positional = []
        for argument in node.children[1:]:
            if argument.kind in _UNPOSITIONED:
                break
            positional.append(argument)
        slots: list[str] = []
        if len(positional) > 1 or (positional and positional[0].kind != "string"):
            slots = self._context.parameters(node.children[0], self._unit)
        declared = len(slots)
        if len(positional) == 1 and not slots:
            slots = [slot]
        elif len(positional) == 2 and not slots and positional[0].kind == "string":
            slots = ["", value_name(positional[0])]
        numbers = self._parts(node, number, [slot, *slots])
        for start, name in zip(numbers[1 : len(positional) + 1], slots[:declared], strict=False):
            self.made.labels[start] += word_labels(name, "slot")
        if len(positional) > 1:
            peers = []
            for index, argument in enumerate(positional):
                name = slots[index] if index < declared else ""
                known = self.made.mentions.get(argument)
                peers.append(known or self._mention(argument, numbers[index + 1], name))
                peers[-1].peers = peers

    def _assignment(self, node: Node, number: int, _slot: str) -> None:
        target, value = node.children[0], node.children[-1]
        slots = [value_name(value) if value.role == "right" else ""]
        self._parts(node, number, slots + [value_name(target)] * 2)

    def _comparison(self, node: Node, number: int, _slot: str) -> None:
        self.made.labels[number].append(form_label(node.kind, node.text))
        self._parts(node, number, [value_name(node.children[1]), value_name(node.children[0])])

    def _pair(self, node: Node, number: int, _slot: str) -> None:
        self._parts(node, number, ["", value_name(node.children[0])])

    def _return(self, node: Node, number: int, _slot: str) -> None:
        self._parts(node, number, [self._function.text if self._function else ""])

    def _string(self, node: Node, number: int, _slot: str) -> None:
        self.made.labels[number] += word_labels(node.text[-_LONGEST_KEY:], "text")
        if node.children:
            self._parts(node, number, [])

    def _if(self, node: Node, number: int, _slot: str) -> None:
        condition, body, *others = node.children
        start = self._visit(condition, form_label("condition"))
        self.made.edges += number, _FIRST, start
        self._find_twin(start)
        first = len(self._forms)
        self._block(body.children, number)
        self._guard(condition, True, first)
        first = len(self._forms)
        for clause in others:
            self._statement = len(self._forms)
            self.made.edges.extend((number, _PART, self._visit(clause, _STATEMENT)))
        if others:
            self._guard(condition, False, first)

    def _guard(self, condition: Node, holds: bool, first: int) -> None:
        kind, parts = condition.kind, condition.children
        if kind == "not_operator":
            self._guard(parts[0], not holds, first)
        elif kind == "boolean_operator" and holds == (condition.text == "and"):
            for part in parts:
                self._guard(part, holds, first)
        elif kind == "comparison_operator" and parts[1].kind == "none":
            is_none = holds == (condition.text in ("is", "=="))
            trait = Trait.KNOWN_NONE if is_none else Trait.KNOWN_PRESENT
            self.made.guards.append(Guard(parts[0], trait, first, len(self._forms)))
        elif kind in ("identifier", "attribute"):
            trait = Trait.KNOWN_PRESENT if holds else Trait.KNOWN_FALSE
            self.made.guards.append(Guard(condition, trait, first, len(self._forms)))

    def _for(self, node: Node, number: int, _slot: str) -> None:
        targets, values = node.children[:2]
        self.made.loops.update(dict.fromkeys(targets.walk(), node))
        self._parts(node, number, [value_name(values), value_name(targets)])

    def _try(self, node: Node, number: int, _slot: str) -> None:
        outer = self._extra
        caught = (
            part.text
            for clause in node.children[1:]
            if clause.kind == "except_clause" and len(clause.children) > 1
            for part in clause.children[0].walk()
        )
        if not {"NameError", "AttributeError", "UnboundLocalError"}.isdisjoint(caught):
            self._extra = (Trait.GUARDED_BY_HANDLER,)
        self._parts(node, number, [])
        self._extra = outer

    def _scoped(self, node: Node, number: int, _slot: str) -> None:
        outer, self._scope = self._scope, self._scopes[node]
        self._parts(node, number, [])
        self._scope = outer

    def _enter(self, node: Node, number: int, _slot: str = "") -> None:
        outer = self._scope, self._function
        self._scope, self._function = self._scopes[node], node
        self.made.functions.append(node)
        for part in node.children:
            if part.kind == "block":
                self._block(part.children, number)
            elif part.role != "return_type":
                self.made.edges.extend((number, _PART, self._visit(part, form_label(part.role))))
        self._scope, self._function = outer

    def _parameter(self, node: Node, number: int, _slot: str) -> None:
        self._parts(node, number, [node.text] * 2)

    def _skip(self, node: Node, number: int, _slot: str) -> None:
        pass

    def _import(self, node: Node, number: int, _slot: str) -> None:
        self._parts(node, number, [])


_OBJECT, _KEYWORD, _STATEMENT = map(form_label, ("object", "keyword", "statement"))
_HANDLERS: dict[str, Callable[[_Walk, Node, int, str], None]] = {
    "call": _Walk._call,
    "assignment": _Walk._assignment,
    "comparison_operator": _Walk._comparison,
    "pair": _Walk._pair,
    "return_statement": _Walk._return,
    "string": _Walk._string,
    "if_statement": _Walk._if,
    "elif_clause": _Walk._if,
    "for_statement": _Walk._for,
    "try_statement": _Walk._try,
    "function_definition": _Walk._enter,
    "lambda": _Walk._enter,
    "import_statement": _Walk._import,
    **dict.fromkeys(("alias", "global_statement", "nonlocal_statement"), _Walk._skip),
    **dict.fromkeys((*COMPREHENSIONS, "class_definition"), _Walk._scoped),
    **dict.fromkeys(PARAMETERS, _Walk._parameter),
}
