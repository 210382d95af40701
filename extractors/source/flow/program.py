"""One module, with the classes and signatures that it takes from the project's other files."""

from collections import deque
from collections.abc import Iterator
from pathlib import Path

from extractors.source.flow.definitions import (
    Class,
    Function,
    Property,
    decorator_names,
    named_attribute,
)
from extractors.source.parsing.syntax import Node
from extractors.source.parsing.text import SourceError
from extractors.source.project import Module, Project
from extractors.source.schema import Fact
from extractors.source.scopes import Scope, Variable

Meaning = Class | Function | Path | str
"""A definition, a module of the project, or the name of something from outside it."""

_MAX_ALIASES = 8
# Past this much imported code, further imported classes are summarised by their signatures.
_IMPORTED_BYTES = 40_000
_SMALL_MODULE_BYTES = 4_000  # whose functions are read too
_RECORD_MAKERS = {"dataclass", "define", "frozen", "mutable", "s", "attrs"}
_RECORD_BASES = {"NamedTuple", "BaseModel", "Struct"}


class Program:
    """Definitions join as names that refer to them are resolved, and wait in `unread`."""

    def __init__(self, project: Project, module: Module) -> None:
        self.main = module
        self.classes: list[Class] = []
        self.functions: dict[Node, Function] = {}
        self.unread: deque[Class | Function] = deque()
        self._project = project
        self.modules: dict[Path, Module | None] = {module.path: module}
        self._found: dict[tuple[Path, str], Path | None] = {}
        self._classes: dict[Node, Class] = {}
        self._unfinished: set[Class] = set()
        self._read_whole: set[Class] = set()
        self._imported_bytes = 0
        for node, scope in module.scopes.of.items():
            if scope.kind in ("class", "function"):
                self.definition(node, module)

    def has_body(self, function: Function) -> bool:
        """Whether the function's code is read, or its signature alone."""
        if function.module is self.main or function.owner in self._read_whole:
            return True
        return len(function.module.text.data) <= _SMALL_MODULE_BYTES

    def definition(self, node: Node, module: Module) -> Class | Function:
        if node.kind == "class_definition":
            return self._class(node, module)
        scope: Scope | None = module.scopes.of[node]
        while scope and scope.kind != "class":
            scope = scope.parent
        return self._function(node, module, self._class(scope.node, module) if scope else None)

    def meanings(
        self, variable: Variable, module: Module, *, follow: bool, hops: int = 0
    ) -> Iterator[Meaning]:
        """What definitions and imports bind a variable to. Imports are opened if `follow`."""
        if hops > _MAX_ALIASES:
            return
        if not variable.bindings:
            starred = self._starred(variable.name, module, hops) if follow else []
            yield from starred or [variable.name]
        is_constant = variable.scope.kind != "function" and len(variable.bindings) == 1
        for binding in variable.bindings:
            if binding.kind in ("class_definition", "function_definition"):
                yield self.definition(binding, module)
            elif binding.kind == "alias":
                yield from self._imported(binding, module, follow, hops + 1)
            elif is_constant and (value := module.scopes.assigned.get(binding)):
                yield from self._assigned(binding, value, module, follow, hops + 1)

    def resolve(
        self, node: Node, module: Module, scope: Scope, *, follow: bool = True, hops: int = 0
    ) -> Meaning | None:
        """What a dotted name means, as far as that is plain without following values."""
        if node.kind == "identifier":
            variable = node.variable or scope.lookup(node.text)
            return next(self.meanings(variable, module, follow=follow, hops=hops), None)
        if node.kind != "attribute":
            return None
        outer = self.resolve(node.children[0], module, scope, follow=follow, hops=hops)
        if isinstance(outer, Path):
            return next(self.exported(outer, node.text, hops + 1), None)
        if isinstance(outer, Class):
            inner = outer.member(node.text)
            return inner if isinstance(inner, Class) else None
        return node.text if isinstance(outer, str) else None

    def exported(self, path: Path, name: str, hops: int = 0) -> Iterator[Meaning]:
        """What `from module import name` gives."""
        submodule = self._find(path, f".{name}") if path.name == "__init__.py" else None
        module = self.module(path)
        found = []
        if module and not submodule:
            variable = module.scopes.module.lookup(name)
            found = list(self.meanings(variable, module, follow=True, hops=hops))
        elif module and submodule:
            variable = module.scopes.module.lookup(name)
            meanings = self.meanings(variable, module, follow=True, hops=hops + 3)
            found = [meaning for meaning in meanings if isinstance(meaning, Class | Function)]
        yield from found or [submodule or name]

    def _assigned(
        self, name: Node, value: Node, module: Module, follow: bool, hops: int
    ) -> Iterator[Meaning]:
        if value.kind == "call" and value.children[0].text in ("namedtuple", "NamedTuple"):
            yield self._named_tuple(name, value, module)
        elif meaning := self.resolve(value, module, module.scopes.module, follow=follow, hops=hops):
            yield meaning

    def _imported(self, alias: Node, module: Module, follow: bool, hops: int) -> Iterator[Meaning]:
        source, name = module.scopes.importing[alias], alias.children[0].text
        wanted = source or (name if alias.role == "renamed" else alias.text)
        path = self._find(module.path, wanted) if follow else None
        if path is None:
            yield name.rpartition(".")[2]
        elif source:
            yield from self.exported(path, name, hops)
        else:
            yield path

    def _starred(self, name: str, module: Module, hops: int) -> list[Meaning]:
        for source in module.scopes.star_imports:
            other = (path := self._find(module.path, source)) and self.module(path)
            if other and (variable := other.scopes.module.lookup(name)).bindings:
                return list(self.meanings(variable, other, follow=True, hops=hops + 1))
        return []

    def _find(self, importer: Path, name: str) -> Path | None:
        if (importer, name) not in self._found:
            self._found[importer, name] = self._project.find(importer, name)
        return self._found[importer, name]

    def module(self, path: Path) -> Module | None:
        if path not in self.modules:
            try:
                self.modules[path] = self._project.load(path)
            except SourceError:
                # The error belongs to that file, and is reported if it is analysed itself.
                self.modules[path] = None
        return self.modules[path]

    def _function(self, node: Node, module: Module, owner: Class | None) -> Function:
        if node not in self.functions:
            self.functions[node] = Function(node, module, owner)
            self.unread.append(self.functions[node])
        return self.functions[node]

    def _class(self, node: Node, module: Module) -> Class:
        if node in self._classes:
            return self._classes[node]
        scope = module.scopes.of[node]
        cls = self._classes[node] = Class(scope.prefix[:-1], node, module, scope)
        self._unfinished.add(cls)
        for base in node.each("superclasses"):
            self._inherit(cls, base.children[0] if base.kind == "subscript" else base, scope)
        self._unfinished.remove(cls)
        # A base that mentions this class may have asked for its ancestry too early.
        vars(cls).pop("ancestry", None)
        if module is not self.main and self._imported_bytes < _IMPORTED_BYTES:
            self._imported_bytes += node.end - node.start
            self._read_whole.add(cls)
        self._declare_members(cls, scope)
        self.classes.append(cls)
        self.unread.append(cls)
        return cls

    def _inherit(self, cls: Class, base: Node, scope: Scope) -> None:
        meaning = self.resolve(base, cls.module, scope)
        if base.kind == "call" and base.children[0].text == "namedtuple":
            _declare_named_fields(cls, base)
        elif isinstance(meaning, Class) and meaning not in self._unfinished:
            cls.bases.append(meaning)
            meaning.subclasses.append(cls)
            cls.positional += meaning.positional
        elif base.kind != "keyword_argument" and base.text not in ("object", "Generic", "ABC"):
            cls.foreign_bases.append(base.text)

    def _named_tuple(self, name: Node, call: Node, module: Module) -> Class:
        if name not in self._classes:
            self._classes[name] = Class(name.text, name, module, Scope("class", call, None))
            _declare_named_fields(self._classes[name], call)
            self.classes.append(self._classes[name])
        return self._classes[name]

    def _declare_members(self, cls: Class, scope: Scope) -> None:
        methods = []
        for name, variable in scope.variables.items():
            for binding in variable.bindings:
                if binding.kind == "class_definition":
                    cls.members[name] = self._class(binding, cls.module)
                elif binding.kind == "function_definition":
                    methods.append(self._function(binding, cls.module, cls))
                    _declare_method(cls, methods[-1])
        makes_record = decorator_names(cls.node) & _RECORD_MAKERS
        if makes_record or cls.positional or _RECORD_BASES.intersection(cls.foreign_bases):
            cls.facts.add(Fact.RECORD)
        for statement in cls.node.children[-1].children:
            if statement.kind == "assignment":
                _declare_attribute(cls, statement)
        for method in sorted(methods, key=lambda method: method.name != "__init__"):
            if method.receiver and not method.takes_class:
                _declare_stored_fields(cls, method, method.receiver.variable)


def _declare_method(cls: Class, method: Function) -> None:
    known = cls.members.get(method.name)
    if method.decorators & {"property", "cached_property", "getter", "setter", "deleter"}:
        accessors = known if isinstance(known, Property) else Property()
        if "setter" in method.decorators:
            accessors.setter = method
        elif "deleter" not in method.decorators:
            accessors.getter = method
        cls.members[method.name] = accessors
    else:
        cls.members[method.name] = method


def _declare_attribute(cls: Class, statement: Node) -> None:
    value = statement.child("right")
    for target in statement.each("left"):
        if target.text == "__slots__" and value:
            for name, node in _quoted_names(value):
                if not name.endswith("__"):
                    cls.declare(name, node, Fact.IN_SLOTS)
        elif target.kind != "identifier" or target.text.endswith("__"):
            continue
        elif value and value.kind == "call" and value.children[0].text == "property":
            parts = [part.children[0] if part.children else part for part in value.children[1:3]]
            cls.members[target.text] = Property(*(cls.method(part.text) for part in parts))
        elif value and value.kind == "identifier" and (aliased := cls.method(value.text)):
            cls.members[target.text] = aliased
        elif field := cls.declare(target.text, target, Fact.IN_CLASS_BODY):
            is_argument = statement.child("type") or (value and value.kind == "call")
            if is_argument and Fact.RECORD in cls.facts and field not in cls.positional:
                cls.positional.append(field)


def _declare_stored_fields(cls: Class, method: Function, receiver: Variable | None) -> None:
    fact = Fact.IN_CONSTRUCTOR if method.name in ("__init__", "__post_init__") else Fact.IN_METHOD
    for node in method.module.scopes.setters_in(method.body):
        if node.kind == "attribute":
            if node.children[0].variable is receiver:
                cls.declare(node.text, node, fact)
        elif access := named_attribute(node):
            base, name, stored = access
            if stored and base.variable is receiver:
                cls.declare(name, node, fact)


def _declare_named_fields(cls: Class, call: Node) -> None:
    cls.facts.add(Fact.RECORD)
    for names in call.children[2:3]:
        fields = (
            cls.declare(name, node, Fact.IN_CLASS_BODY) for name, node in _quoted_names(names)
        )
        cls.positional += filter(None, fields)


def _quoted_names(names: Node) -> Iterator[tuple[str, Node]]:
    """The names in `"a b"`, `("a", "b")`, `[("a", int)]` or `{"a": "what a is"}`."""
    for entry in [names] if names.kind == "string" else names.children:
        string = entry.children[0] if entry.kind in ("tuple", "pair") and entry.children else entry
        string = string.children[0] if string.text == "split" else string
        if string.kind == "string":
            yield from ((name, string) for name in string.text.replace(",", " ").split())
