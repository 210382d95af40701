"""Classes, their fields, and functions."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from extractors.source.flow.values import Cell, Instance, Method
from extractors.source.parsing.syntax import Node
from extractors.source.project import Module
from extractors.source.schema import Fact
from extractors.source.scopes import PARAMETERS, Scope

# The field that stands for the contents of a class derived from list, dict or set.
OWN_ITEMS = "[]"


class Function:
    """A function or lambda. `owner` is the class that it lies in, at any depth."""

    def __init__(self, node: Node, module: Module, owner: "Class | None") -> None:
        self.node = node
        self.module = module
        self.owner = owner
        self.name = node.text
        self.body = node.children[-1]
        self.scope = module.scopes.of[node]
        self.decorators = decorator_names(node)
        self.parameters = [part for part in node.children if part.kind in PARAMETERS]
        is_method = owner is not None and self.scope.parent is owner.scope
        has_receiver = is_method and "staticmethod" not in self.decorators and self.parameters
        self.receiver = self.parameters[0] if has_receiver else None
        self.takes_class = "classmethod" in self.decorators or self.name == "__new__"
        self.cells = {parameter: Cell(is_open=True, home=owner) for parameter in self.parameters}
        self.returns = Cell()
        self.as_method = Method(self)

    @cached_property
    def size(self) -> int:
        return sum(1 for _ in self.body.walk())

    def match(self, arguments: list[Node], skipped: int) -> Iterator[tuple[Node, Node]]:
        """Pair each argument of a call with its parameter, after the `skipped` first."""
        waiting = self.parameters[skipped:]
        for argument in arguments:
            if argument.kind == "keyword_argument":
                yield from ((argument, each) for each in waiting if each.text == argument.text)
            elif waiting and argument.kind != "dictionary_splat":
                if waiting[0].kind == "star_parameter":
                    yield argument, waiting[0]
                elif waiting[0].kind == "parameter" and argument.kind != "list_splat":
                    yield argument, waiting.pop(0)


@dataclass(eq=False)
class Property:
    getter: Function | None = None
    setter: Function | None = None


class Field:
    """An attribute of instances, belonging to the topmost class that declares it."""

    def __init__(self, owner: "Class", name: str, node: Node) -> None:
        self.owner = owner
        self.name = name
        self.node = node
        self.cell = Cell(is_open=True, home=owner)
        self.facts: set[Fact] = set()


@dataclass(eq=False)
class Class:
    """A class; or, without a scope, the plain lists or tuples that serve as linked cells.

    Attributes:
        foreign_bases: The names of bases from outside the project.
        positional: The fields that a generated constructor takes, as in a dataclass.
    """

    name: str
    node: Node
    module: Module
    scope: Scope | None
    bases: list["Class"] = field(default_factory=list)
    foreign_bases: list[str] = field(default_factory=list)
    subclasses: list["Class"] = field(default_factory=list)
    members: dict[str, "Member"] = field(default_factory=dict)
    positional: list[Field] = field(default_factory=list)
    facts: set[Fact] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.instance = Instance(self, guessed=False)
        self.guess = Instance(self, guessed=True)

    @cached_property
    def ancestry(self) -> list["Class"]:
        """This class, then its ancestors, each after all that derive from it."""
        chain = [self, *(ancestor for base in self.bases for ancestor in base.ancestry)]
        return list(dict.fromkeys(reversed(chain)))[::-1]

    @property
    def fields(self) -> list[Field]:
        return [member for member in self.members.values() if isinstance(member, Field)]

    def descendants(self) -> list["Class"]:
        found = dict.fromkeys(self.subclasses)
        pending = list(found)
        while pending:
            new = [cls for cls in pending.pop().subclasses if cls not in found]
            found.update(dict.fromkeys(new))
            pending += new
        return list(found)

    def member(self, name: str, skipped: int = 0) -> "Member | None":
        for cls in self.ancestry[skipped:]:
            if name in cls.members:
                return cls.members[name]
        return None

    def method(self, name: str) -> Function | None:
        member = self.member(name)
        return member if isinstance(member, Function) else None

    def declare(self, name: str, node: Node, fact: Fact) -> Field | None:
        """The field of this name, new or inherited; None where a property takes its stores."""
        member = self.member(name)
        if member is None or (isinstance(member, Function) and fact is Fact.IN_CONSTRUCTOR):
            member = self.members[name] = Field(self, name, node)
        if not isinstance(member, Field):
            return None
        member.facts.add(fact)
        return member


Member = Field | Function | Property | Class


def decorator_names(definition: Node) -> set[str]:
    decorators = definition.each("decorator")
    return {(node.children[0] if node.kind == "call" else node).text for node in decorators}


def named_attribute(call: Node) -> tuple[Node, str, Node | None] | None:
    """The object, name and stored value of `getattr(x, "a")` or `setattr(x, "a", v)`."""
    function, *arguments = call.children
    if len(arguments) < 2 or arguments[1].kind != "string" or arguments[1].children:
        return None
    if function.text == "getattr":
        return arguments[0], arguments[1].text, None
    if function.text in ("setattr", "__setattr__") and len(arguments) == 3:
        return arguments[0], arguments[1].text, arguments[2]
    return None
