"""One-token changes to a unit's tree, and the ones that are worth considering at a mention."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from heapq import nlargest

from extractors.source.parsing.syntax import Node
from extractors.source.scopes import Scope, Variable
from extractors.source.usage.graph import Usage
from extractors.source.usage.skeleton import Mention
from extractors.source.usage.spelling import nearness, spelling
from extractors.source.usage.symbols import Symbol

_MOST_SPARES = 16
_MOST_MENTIONED = 120
_SLIP = 0.35


@dataclass(frozen=True)
class Rename:
    node: Node
    name: str
    variable: Variable | None

    def apply(self) -> "Rename":
        """Make the change, and return the one that undoes it."""
        undo = Rename(self.node, self.node.text, self.node.variable)
        self.node.text, self.node.variable = self.name, self.variable
        return undo


@dataclass(frozen=True)
class Swap:
    call: Node
    one: Node
    other: Node

    def apply(self) -> "Swap":
        arguments = self.call.children
        first, second = arguments.index(self.one), arguments.index(self.other)
        arguments[first], arguments[second] = self.other, self.one
        return self


Edit = Rename | Swap


@contextmanager
def edited(*edits: Edit) -> Iterator[None]:
    with ExitStack() as undoing:
        for edit in edits:
            undoing.callback(edit.apply().apply)
        yield


def swap(usage: Usage, one: Mention, other: Mention) -> Swap:
    nodes = (node for statement in usage.unit.statements for node in statement.walk())
    call = next(node for node in nodes if node.kind == "call" and one.node in node.children)
    return Swap(call, one.node, other.node)


def is_renamable(mention: Mention, usage: Usage) -> bool:
    node = mention.node
    if node.kind == "identifier":
        return not node.is_target or usage.symbols.of[node].is_local
    return node.kind == "attribute"


def alternatives(mention: Mention, usage: Usage) -> list[Symbol]:
    """The names that could stand here. Those that the unit lacks come last, with no mentions."""
    own = usage.symbols.of[mention.node]
    scopes = set(_enclosing(mention.scope))
    mentioned = [
        symbol
        for symbol in usage.symbols.all
        if symbol.holder is own.holder
        and symbol.name != own.name
        and (symbol.variable is None or symbol.variable.scope in scopes)
    ]
    if len(mentioned) > _MOST_MENTIONED:
        mentioned.sort(key=lambda s: min(abs(each.number - mention.number) for each in s.mentions))
        del mentioned[_MOST_MENTIONED:]
    taken = {own.name, *(symbol.name for symbol in mentioned)}
    variables = usage.context.module.scopes.module.variables
    if own.holder:
        names = own.holder.names()
    elif mention.node.is_target:
        names = []
    else:
        names = [name for name, variable in variables.items() if variable.bindings]

    wrong, slot = spelling(own.name), spelling(mention.slot)

    def promise(name: str) -> float:
        spelled = spelling(name)
        score = float(spelled.plain == mention.expected)
        for wanted in (wrong, slot):
            if spelled.plain == wanted.plain:
                score += 1
            elif not spelled.stems.isdisjoint(wanted.stems):
                score += len(spelled.stems & wanted.stems) / len(spelled.stems | wanted.stems)
        if abs(len(name) - len(own.name)) <= 2 and (near := nearness(name, own.name)) > _SLIP:
            score += near
        return score

    spare = nlargest(_MOST_SPARES, (name for name in names if name not in taken), key=promise)
    if own.holder:
        return mentioned + [Symbol(name, None, own.holder) for name in spare]
    return mentioned + [Symbol(name, variables[name], None) for name in spare if promise(name)]


def _enclosing(scope: Scope | None) -> Iterator[Scope]:
    innermost = scope
    while scope:
        if scope is innermost or scope.kind != "class":
            yield scope
        scope = scope.parent
