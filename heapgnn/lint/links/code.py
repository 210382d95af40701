"""A module's functions, sorted into those that store links and those that do not."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from extractors.source.flow import library
from extractors.source.flow.calls import function_run
from extractors.source.flow.cells import LinkedCells
from extractors.source.flow.definitions import Class, Field, Function, Property
from extractors.source.flow.inference import Inference
from extractors.source.flow.program import Program
from extractors.source.parsing.syntax import Node
from extractors.source.project import Module, Project
from heapgnn.lint.links.fields import LinkFields

_LARGEST_WRITER, _LARGEST_READER = 220, 60  # syntax nodes
_DEEPEST_CALL = 5
_MENTIONS = ("attribute", "keyword_argument")
_CHANGES = library.ADDING | library.REMOVING


class Code:
    """
    Attributes:
        writers: The functions that store a link, or call one that does.
        near: Those that do so themselves or by one call.
        callers: For each function, those that may call it.
    """

    def __init__(self, project: Project, module: Module) -> None:
        self.module = module
        self.inference = Inference(Program(project, module))
        self.cells = LinkedCells(self.inference)
        self.fields = LinkFields(self.inference, self.cells)
        self.writers: dict[Function, None] = {}
        self.callers: defaultdict[Function, dict[Function, None]] = defaultdict(dict)
        self._is_short_cut = cache(_is_short_cut)
        self.may_use = cache(self._may_use)
        program = self.inference.program
        found = []
        for function in program.functions.values() if self.fields.kind else ():
            nodes = function.body.walk() if program.has_body(function) else ()
            for node in nodes:
                if node.is_target or node.kind == "call":
                    found += [function] * self.stores_link(node)
                    for callee in self.callees(node):
                        self.callers[callee][function] = None
        self.near = {each for direct in found for each in (direct, *self.callers[direct])}
        for function in found:
            if function not in self.writers:
                self.writers[function] = None
                found += self.callers[function]

    def stores_link(self, node: Node) -> bool:
        """Whether a target or a call is itself such a store."""
        if node.kind == "subscript" and self.cells.fields(node.children[0], 0):
            return True
        if node.kind == "call":
            method = node.children[0]
            if method.kind != "attribute" or method.text not in _CHANGES:
                return False
            node = method.children[0]
        elif node.kind == "subscript":
            node = node.children[0]
        fields = tuple(self.inference.attributes.fields(node))
        return node.kind == "attribute" and self.fields.resolve(node.text, fields) is not None

    def callees(self, node: Node) -> Iterator[Function]:
        if call := self.inference.calls.at.get(node):
            yield from filter(None, map(function_run, call.targets))
        elif access := self.inference.attributes.accesses.get(node):
            yield from (m.setter for m in access.members if isinstance(m, Property) and m.setter)

    def _may_use(self, cls: Class | None, field: Field) -> bool:
        """False for a holder whose methods, own and inherited, never mention a link."""
        if cls is None or not self.fields.is_link(field):
            return True
        if self.fields.is_node(cls, self.fields.kind[field]):
            return True
        methods = (f for f in self.inference.program.functions.values() if f.owner in cls.ancestry)
        nodes = (node for method in methods for node in method.body.walk())
        name = field.name.lstrip("_")  # which its accessors have in theirs
        return any(name in node.text for node in nodes if node.kind in _MENTIONS)

    def is_followed(self, function: Function, stack: list[Function]) -> bool:
        """Whether a call is run in place. A search is not: it only multiplies the paths."""
        if function in stack or len(stack) > _DEEPEST_CALL:
            return False
        if not self.inference.program.has_body(function):
            return False
        if function in self.writers or function.name == "__init__":
            return function.size <= _LARGEST_WRITER
        return self._is_short_cut(function)


def _is_short_cut(function: Function) -> bool:
    repeats = ("for_statement", "while_statement", "yield")
    is_small = function.size <= _LARGEST_READER
    return is_small and not any(node.kind in repeats for node in function.body.walk())
