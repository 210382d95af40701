"""Gives every class and field of a program a meaningless name.

A variable, a parameter or an accessor that is named after a field follows it, since it would
give the old name away. Names that belong to Python or to the standard library stay. The result
is `ast.unparse` output, so comments and line numbers are lost. It runs as before unless a field
shares its name with an attribute of a foreign object, or is looked up by a computed name.
"""

import ast
import builtins
import collections
import doctest
import keyword
import re
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from random import Random

from corpora.labels import Label

_BUILTINS = frozenset(dir(builtins))
_BUILTIN_METHODS = frozenset(
    name for kind in (list, dict, set, str, collections.deque) for name in dir(kind)
)
_NAMES_IN_STRINGS = {"getattr", "setattr", "hasattr", "delattr", "attrgetter", "__setattr__"}
_NAMES_IN_STRINGS |= {"namedtuple", "NamedTuple", "TypeVar", "cast"}
_NAME_LISTS = {"__slots__", "__match_args__", "__all__"}
_IDENTIFIER = re.compile(r"[^\W\d]\w*")
_Function = ast.FunctionDef | ast.AsyncFunctionDef


def nonsense(rng: Random) -> str:
    syllables = rng.randint(2, 3)
    return "".join(rng.choice("bfgjkmqvwxz") + rng.choice("aeiouy") for _ in range(syllables))


def scramble(source: str, labels: Iterable[Label], seed: int) -> tuple[str, tuple[Label, ...]]:
    """Scramble one file, and map its labels. Raises SyntaxError where it does not parse."""
    files, mapped = scramble_files({"": source}, {"": labels}, seed)
    return files[""], mapped[""]


def scramble_files(
    files: Mapping[str, str], labels: Mapping[str, Iterable[Label]], seed: int
) -> tuple[dict[str, str], dict[str, tuple[Label, ...]]]:
    """Scramble files that import each other, with the same new names in all."""
    trees = {name: ast.parse(source) for name, source in files.items()}
    given = {name: tuple(group) for name, group in labels.items()}
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    names = {name for node in nodes for name in _declared(node)}
    names |= {n for group in given.values() for one in group for n in one.links | one.back_links}
    stems = {name.lstrip("_") for name in names if name.isidentifier() and name[-2:] != "__"}
    defined = {node.name for node in nodes if isinstance(node, _Function)}
    taken = {word.lower() for source in files.values() for word in _IDENTIFIER.findall(source)}
    words = _new_words(stems - {""}, defined, taken, Random(seed))
    scrambled = {
        name: ast.unparse(_Renamer(words, defined, tree).visit(tree)) + "\n"
        for name, tree in trees.items()
    }
    mapped = {name: tuple(_map(label, words) for label in group) for name, group in given.items()}
    return scrambled, mapped


def _declared(node: ast.AST) -> list[str]:
    """The class and field names that one piece of syntax introduces."""
    match node:
        case ast.Attribute(ctx=ast.Store()):
            return [node.attr]
        case ast.ClassDef():
            targets = [t for line in node.body for t in _targets(line)]
            stored = [n.id for t in targets for n in ast.walk(t) if isinstance(n, ast.Name)]
            functions = [line for line in node.body if isinstance(line, _Function)]
            return [node.name, *stored, *(f.name for f in functions if _is_property(f))]
        case ast.Assign(targets=[ast.Name(id="__slots__")]):
            return _words_in(node.value)
        case ast.Call() if _callee(node) in ("namedtuple", "NamedTuple"):
            return [word for argument in node.args for word in _words_in(argument)]
    return []


def _targets(line: ast.stmt) -> list[ast.expr]:
    if isinstance(line, ast.AnnAssign):
        return [line.target]
    return line.targets if isinstance(line, ast.Assign) else []


def _is_property(function: _Function) -> bool:
    return any(ast.unparse(wrapper).endswith("property") for wrapper in function.decorator_list)


def _callee(call: ast.Call) -> str:
    return getattr(call.func, "id", "") or getattr(call.func, "attr", "")


def _strings(tree: ast.AST) -> list[ast.Constant]:
    return [n for n in ast.walk(tree) if isinstance(n, ast.Constant) and isinstance(n.value, str)]


def _words_in(tree: ast.AST) -> list[str]:
    return [word for string in _strings(tree) for word in _IDENTIFIER.findall(str(string.value))]


def _new_words(stems: set[str], defined: set[str], taken: set[str], rng: Random) -> dict[str, str]:
    words = {}
    for stem in sorted(stems):
        while (word := nonsense(rng)) in taken or keyword.iskeyword(word):
            pass
        taken.add(word)
        words[stem] = word.title() if stem[0].isupper() else word
    for function in sorted(defined):
        accessor = re.fullmatch(r"_*((get|set|has)_?(.)(.*))", function)
        if accessor and (field := accessor[3].lower() + accessor[4]) in stems:
            name = f"{accessor[2]}_{words[field]}"
            while name in taken:
                name += "_"
            taken.add(name)
            words.setdefault(accessor[1], name)
    return words


def _renamed(name: str, words: Mapping[str, str]) -> str:
    """Leading underscores stay, so that private names keep their meaning to Python."""
    stem = name.lstrip("_")
    owner, gap, field = stem.partition("__")
    if stem not in words and owner in words and field in words:
        return f"_{words[owner]}{gap}{words[field]}"
    return name.removesuffix(stem) + words.get(stem, stem)


def _map(label: Label, words: Mapping[str, str]) -> Label:
    node_type = label.node_type
    if node_type not in ("list", "tuple", "dict"):
        node_type = ".".join(_renamed(part, words) for part in node_type.split("."))
    links, back_links = (
        frozenset(_renamed(name, words) for name in group)
        for group in (label.links, label.back_links)
    )
    return Label(node_type, label.shape, links, back_links)


class _Renamer(ast.NodeTransformer):
    def __init__(self, words: dict[str, str], defined: set[str], tree: ast.Module) -> None:
        self.words = words
        self.foreign_methods = _BUILTIN_METHODS - defined
        self.modules: set[str] = set()
        self.foreign = set(_BUILTINS) - _bound(tree)
        self.around_class: set[str] | None = None
        self._note_imports(tree)

    def _note_imports(self, tree: ast.AST) -> None:
        for node in ast.walk(tree):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    bound = alias.asname or alias.name.partition(".")[0]
                    if isinstance(node, ast.Import):
                        self.modules.add(bound)
                    if _is_standard(node, alias):
                        self.foreign.add(bound)

    def _variable(self, name: str) -> str:
        kept = name in self.foreign or name in self.modules
        return name if kept else _renamed(name, self.words)

    def _is_foreign(self, node: ast.expr) -> bool:
        while isinstance(node, ast.Attribute):
            node = node.value
        return isinstance(node, ast.Name) and node.id in self.foreign

    def _rename_strings(self, tree: ast.AST | None) -> None:
        for string in _strings(tree) if tree else []:
            string.value = _IDENTIFIER.sub(lambda w: _renamed(w[0], self.words), str(string.value))

    def _visit_scope(self, node: _Function | ast.Lambda | ast.ClassDef) -> ast.AST:
        """Inside a scope that binds `next`, the name is the program's own and not Python's."""
        outer = self.foreign, self.around_class
        # The names of a class body are not visible from its methods.
        visible = self.foreign if self.around_class is None else self.around_class
        self.around_class = visible if isinstance(node, ast.ClassDef) else None
        self.foreign = visible - _bound(node)
        if not isinstance(node, ast.Lambda):
            node.name = _renamed(node.name, self.words)
            self._rename_strings(getattr(node, "returns", None))
        if isinstance(node, ast.ClassDef):
            for base in node.bases:
                self._rename_strings(base)
        self.generic_visit(node)
        self.foreign, self.around_class = outer
        return node

    visit_FunctionDef = visit_AsyncFunctionDef = visit_Lambda = visit_ClassDef = _visit_scope

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if not self._is_foreign(node):
            node.attr = _renamed(node.attr, self.words)
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        callee = _callee(node)
        builtin_method = isinstance(node.func, ast.Attribute) and callee in self.foreign_methods
        if callee in _NAMES_IN_STRINGS:
            for argument in [*node.args[: 2 if callee != "attrgetter" else None], *node.keywords]:
                self._rename_strings(argument)
        if not (builtin_method or self._is_foreign(node.func)) or callee == "replace":
            for named in node.keywords:
                named.arg = named.arg and _renamed(named.arg, self.words)
        self.generic_visit(node)
        if builtin_method and isinstance(node.func, ast.Attribute):
            node.func.attr = callee
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        match node.value:
            case ast.Constant(value=str(docstring)):
                with suppress(ValueError):
                    parts = doctest.DocTestParser().parse(docstring)
                    node.value = ast.Constant("".join(map(self._doc_part, parts)))
        return self.generic_visit(node)

    def _doc_part(self, part: str | doctest.Example) -> str:
        if isinstance(part, str):
            return _IDENTIFIER.sub(lambda word: _renamed(word[0], self.words), part)
        source = part.source.rstrip("\n")
        with suppress(SyntaxError):
            example = ast.parse(source)
            self._note_imports(example)
            outer, self.foreign = self.foreign, self.foreign | _BUILTINS
            source = ast.unparse(self.visit(example)) or source
            self.foreign = outer
        lines = (">>> " + source.replace("\n", "\n... ") + "\n" + part.want).splitlines()
        return "".join(f"{' ' * part.indent}{line}\n" for line in lines)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        match node:
            case ast.Name():
                node.id = self._variable(node.id)
            case ast.arg():
                node.arg = _renamed(node.arg, self.words)
            case ast.Global() | ast.Nonlocal():
                node.names = [self._variable(name) for name in node.names]
            case ast.ExceptHandler() | ast.MatchAs() | ast.MatchStar():
                node.name = node.name and self._variable(node.name)
            case ast.MatchClass():
                node.kwd_attrs = [_renamed(name, self.words) for name in node.kwd_attrs]
            case ast.ImportFrom():
                for alias in (a for a in node.names if not _is_standard(node, a)):
                    alias.name = _renamed(alias.name, self.words)
                    alias.asname = alias.asname and self._variable(alias.asname)
            case ast.Assign(targets=[ast.Name(id=name)]) if name in _NAME_LISTS:
                self._rename_strings(node.value)
        self._rename_strings(getattr(node, "annotation", None))
        return super().generic_visit(node)


def _is_standard(statement: ast.Import | ast.ImportFrom, alias: ast.alias) -> bool:
    if isinstance(statement, ast.Import):
        return alias.name.partition(".")[0] in sys.stdlib_module_names
    package = (statement.module or "").partition(".")[0]
    return not statement.level and package in sys.stdlib_module_names


def _bound(scope: ast.AST) -> set[str]:
    """The names that a scope binds itself, imports aside."""
    names, pending = set(), list(ast.iter_child_nodes(scope))
    while pending:
        match node := pending.pop():
            case ast.Name(ctx=ast.Store()):
                names.add(node.id)
            case ast.arg():
                names.add(node.arg)
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                names.add(node.name)
            case ast.Lambda():
                pass
            case _:
                pending += ast.iter_child_nodes(node)
    return names
