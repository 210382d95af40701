"""The values that a type annotation promises."""

from extractors.source.flow.definitions import Class
from extractors.source.flow.library import COLLECTIONS, PLAIN_RESULTS, WEAK_MAKERS
from extractors.source.flow.program import Program
from extractors.source.flow.values import CONSTANTS, NOTHING, Cell, Plain, Solver
from extractors.source.parsing.parser import parse_fragment
from extractors.source.parsing.syntax import Node
from extractors.source.project import Module
from extractors.source.scopes import Scope

_MAX_ALIASES = 3
_UNINFORMATIVE = frozenset({"Any", "object", "Final", "ClassVar", "TypeAlias", "Optional"})


class Annotations:
    """Reads the annotations written in one scope. `follow` lets them open other files."""

    def __init__(
        self,
        program: Program,
        solver: Solver,
        module: Module,
        scope: Scope,
        home: Class | None,
        follow: bool,
    ) -> None:
        self._program = program
        self._solver = solver
        self._module = module
        self._scope = scope
        self._home = home
        self._follow = follow

    def read(self, node: Node, aliases: int = 0) -> Cell:
        if node.kind == "none":
            return CONSTANTS[Plain.NONE]
        if node.kind == "string":
            return self._union(_unquote(node.text), aliases)
        if node.kind == "binary_operator":
            return self._union(node.children, aliases)
        if node.kind == "subscript":
            return self._named(node.children[0], node.children[1:], aliases)
        return self._named(node, [], aliases) if node.text else NOTHING

    def _union(self, nodes: list[Node], aliases: int) -> Cell:
        return self._solver.union(*[self.read(node, aliases) for node in nodes])

    def _named(self, name: Node, arguments: list[Node], aliases: int) -> Cell:
        home = self._home
        if home and name.text in ("Self", home.node.text):
            return Cell(home.instance)
        meaning = self._program.resolve(name, self._module, self._scope, follow=self._follow)
        if isinstance(meaning, Class):
            return Cell(meaning.instance)
        if not isinstance(meaning, str):
            return (
                self._union(self._alias(name), aliases + 1) if aliases < _MAX_ALIASES else NOTHING
            )
        if meaning in PLAIN_RESULTS:
            return CONSTANTS[PLAIN_RESULTS[meaning]]
        if meaning in COLLECTIONS:
            return self._collection(COLLECTIONS[meaning], arguments, aliases)
        if meaning == "Literal" or not arguments:
            return NOTHING if meaning in _UNINFORMATIVE else CONSTANTS[Plain.FOREIGN]
        held = self._union(arguments[:1] if meaning == "Annotated" else arguments, aliases)
        if meaning == "Optional" or meaning in WEAK_MAKERS:
            self._solver.add(held, Plain.NONE if meaning == "Optional" else Plain.WEAK)
        return held

    def _alias(self, name: Node) -> list[Node]:
        """What `Link = Node | None` or `T = TypeVar("T", bound=Node)` stands for."""
        bindings = self._scope.lookup(name.text).bindings
        value = self._module.scopes.assigned.get(bindings[0]) if bindings else None
        if value and value.kind == "call":
            return [part.children[0] for part in value.children if part.text == "bound"]
        return [value] if value else []

    def _collection(self, kind: str, arguments: list[Node], aliases: int) -> Cell:
        parts = [self.read(argument, aliases) for argument in arguments]
        if kind == "tuple" and parts and arguments[-1].kind != "ellipsis":
            return Cell(self._solver.record(kind, self._home, parts))
        container = self._solver.container(kind, self._home)
        for part, cell in zip(parts, (container.keys, container.added), strict=False):
            self._solver.flow(part, cell)
        return Cell(container)


def _unquote(annotation: str) -> list[Node]:
    if annotation.isidentifier():
        return [Node("identifier", None, annotation, [], 0, 0)]
    return parse_fragment(annotation.strip())
