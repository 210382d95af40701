"""Draws one variant of a family's algorithm, with every name turned into a token.

A token is a kind and a role, such as `F__next`. Idioms work on tokens, and words come last.
The kinds: C class, K constant, O function, V global, M method, F stored field, P property,
G getter, S setter, A constructor parameter, L local, D variable of the driver.
"""

import ast
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from corpora.generator.syntax import blocks, expression, find, names_in, rewrite, statements, text
from corpora.labels import Label
from heapgnn.report.records import Shape

HOLDER, NODE, THIS, BOX = "C__Holder", "C__Node", "L__this", "D__box"
# Flags that a family must ask for in its heading, and their odds. Any other is an even toss.
OPT_IN = {"CELLS": 0.08, "WEAK": 0.12, "OWNER": 0.2, "TEXT": 0.25}
WORDS = "ash bay cod dew elm fig gum hop ivy jay kit log map nut oak pea rye sap tea urn vat yew"


@dataclass
class Draft:
    """One structure's code on its way to becoming source.

    Attributes:
        module: Constants, class declarations and functions. It includes the driver, `demo`.
    """

    module: ast.Module
    demo: ast.FunctionDef
    labels: list[Label]
    flags: dict[str, bool]

    @property
    def classes(self) -> dict[str, ast.ClassDef]:
        return {n.name: n for n in self.module.body if isinstance(n, ast.ClassDef)}

    @property
    def functions(self) -> dict[str, ast.FunctionDef]:
        body = self.module.body
        return {n.name: n for n in body if isinstance(n, ast.FunctionDef) and n is not self.demo}

    @property
    def link_fields(self) -> set[str]:
        return {name for label in self.labels for name in label.links | label.back_links}

    @property
    def shape(self) -> str:
        return self.labels[0].shape if self.labels else "none"


def declared(cls: ast.ClassDef) -> dict[str, ast.AnnAssign]:
    """The fields that a class declares itself."""
    return {text(line.target): line for line in cls.body if isinstance(line, ast.AnnAssign)}


def methods(cls: ast.ClassDef) -> dict[str, ast.FunctionDef]:
    return {line.name: line for line in cls.body if isinstance(line, ast.FunctionDef)}


@cache
def _sections() -> dict[str, tuple[list[str], str]]:
    sections = {}
    for path in sorted((Path(__file__).parent / "algorithms").glob("*.txt")):
        parts = re.split(r"^#: (.*)\n", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
        for heading, source in zip(parts[1::2], parts[2::2], strict=True):
            name, *options = heading.split()
            sections[name] = options, source
    return sections


def families() -> list[str]:
    """Every family, as `group/algorithm`. The group is a shape, or `none`."""
    return [name for name in _sections() if not name.startswith("_")]


def draw(family: str, rng: Random, quiet: bool, cells: bool) -> Draft:
    """Draw a variant. A quiet one prints only from its driver; `cells` allows lists as nodes."""
    options, source = _sections()[family]
    flags = {flag: flag in options and rng.random() < odds for flag, odds in OPT_IN.items()}
    flags |= {option[1:]: option[0] == "+" for option in options if option[0] in "+-"}
    flags["CELLS"] &= cells
    flags |= {"QUIET": quiet, "WEAK": flags["WEAK"] and not flags["CELLS"]}
    module = ast.parse(source + "include('_extras')")
    _Chooser(rng, flags).visit(module)
    for block in blocks(module):
        block[:] = [line for line in block if not _is_hollow(line)]
    labels = [_label(line.value) for line in module.body if isinstance(line, ast.Expr)]
    demo = _gather(module, rng)
    draft = Draft(module, demo, labels, flags)
    _tokenise(draft)
    return draft


class _Chooser(ast.NodeTransformer):
    """Settles flags, optional and alternative statements, includes and sample data."""

    def __init__(self, rng: Random, flags: dict[str, bool]) -> None:
        self.rng, self.flags = rng, flags
        self.richness = rng.choice([0.08, 0.2, 0.35, 0.5, 0.8])
        pool = WORDS.split() if flags["TEXT"] else range(1, rng.choice([30, 100, 500]))
        drawn = [repr(value) for value in rng.sample(pool, 22)]
        count = rng.randint(9, 12)
        ordered = sorted(drawn[:count], key=ast.literal_eval)
        # The middle and the quartiles lead, so that a search tree branches both ways.
        leading = [ordered[count // 2], ordered[count // 4], ordered[-count // 4]]
        rest = [value for value in drawn[:count] if value not in leading]
        self.data = {"VALUES": f"[{', '.join(leading + rest)}]"}
        self.data["Value"] = "str" if flags["TEXT"] else "int"
        self.stock = {"SOME": rest, "FRESH": drawn[count:]}

    def _holds(self, test: ast.expr) -> bool | None:
        """The value of a test on flags, or None for a test of the program's own."""
        match test:
            case ast.Name(id=flag) if flag.isupper():
                return self.flags.setdefault(flag, self.rng.random() < 0.5)
            case ast.UnaryOp(op=ast.Not()) if (value := self._holds(test.operand)) is not None:
                return not value
            case ast.BoolOp() if None not in (values := [self._holds(v) for v in test.values]):
                return all(values) if isinstance(test.op, ast.And) else any(values)
        return None

    def _block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        module = ast.Module(body, [])
        self.visit(module)
        return module.body

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        holds = self._holds(node.test)
        if holds is None:
            return self.generic_visit(node)
        return self._block(node.body if holds else node.orelse)

    def visit_IfExp(self, node: ast.IfExp) -> object:
        holds = self._holds(node.test)
        if holds is None:
            return self.generic_visit(node)
        return self.visit(node.body if holds else node.orelse)

    def visit_With(self, node: ast.With) -> list[ast.stmt]:
        match text(node.items[0]):
            case "either":
                return self._block([self.rng.choice(node.body)])
            case "optional":
                self.rng.shuffle(node.body)
                return self._block([s for s in node.body if self.rng.random() < self.richness])
        return self._block(node.body)

    def visit_Expr(self, node: ast.Expr) -> ast.AST | list[ast.stmt]:
        match node.value:
            case ast.Call(func=ast.Name(id="include"), args=[ast.Constant(value=str(name))]):
                return self._block(statements(_sections()[name][1]))
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in self.stock:
            values = self.stock[node.id]
            values.append(values.pop(0))
            return expression(values[-1])
        return expression(self.data[node.id]) if node.id in self.data else node


def _is_hollow(line: ast.stmt) -> bool:
    """Whether the flags left nothing in an `if` or a loop."""
    if isinstance(line, ast.If | ast.For):
        return all(map(_is_hollow, line.body + line.orelse))
    return False


def _label(call: ast.expr) -> Label:
    """Read `structure(Node, "shape", [links], [back links])`. A None among them is skipped."""
    assert isinstance(call, ast.Call)
    node_type, shape, *groups = call.args
    fields = (frozenset(f"F__{name}" for name in names_in(group)) for group in groups)
    return Label(f"C__{text(node_type)}", Shape(ast.literal_eval(shape)), *fields)


def _gather(module: ast.Module, rng: Random) -> ast.FunctionDef:
    """Merge each class's parts, pick one formulation of each function, and drop the unused."""
    classes: dict[str, ast.ClassDef] = {}
    versions: dict[str, list[ast.FunctionDef]] = {}
    for line in module.body:
        if isinstance(line, ast.FunctionDef):
            versions.setdefault(line.name, []).append(line)
        elif isinstance(line, ast.ClassDef) and classes.setdefault(line.name, line) is not line:
            classes[line.name].body += line.body
    demo = rng.choice(versions.pop("demo"))
    demo.body += [line for uses in versions.pop("uses", []) for line in uses.body]
    constants = [line for line in module.body if isinstance(line, ast.Assign)]
    kept: list[ast.stmt] = [demo, *classes.values()]
    for user in kept:
        kept += [rng.choice(versions.pop(n)) for n in sorted(names_in(user) & set(versions))]
    module.body = [*constants, *kept[1:], demo]
    return demo


def _tokenise(draft: Draft) -> None:
    classes = draft.classes
    shared = {name: f"C__{name}" for name in classes}
    shared |= {name: f"O__{name}" for name in draft.functions}
    for line in draft.module.body:
        if isinstance(line, ast.Assign):
            shared |= {name: f"K__{name}" for name in names_in(line.targets[0])}
    members = {name: f"F__{name}" for cls in classes.values() for name in declared(cls)}
    own_methods = [name for cls in classes.values() for name in methods(cls)]
    members |= {name: f"M__{name}" for name in own_methods if not name.startswith("__")}

    def rename(tree: ast.AST, variables: dict[str, str]) -> None:
        for node in ast.walk(tree):
            match node:
                case ast.Name():
                    node.id = variables.get(node.id, node.id)
                case ast.arg():
                    node.arg = variables.get(node.arg, node.arg)
                case ast.FunctionDef() | ast.ClassDef():
                    node.name = variables.get(node.name, node.name)
                case ast.Attribute():
                    node.attr = members.get(node.attr, node.attr)
                case ast.Call(func=ast.Name(id=callee)) if callee in classes:
                    for keyword in node.keywords:
                        keyword.arg = f"F__{keyword.arg}"

    def scope(function: ast.FunctionDef) -> dict[str, str]:
        bound = [n.id for n in find(function, ast.Name) if isinstance(n.ctx, ast.Store)]
        bound += [n.arg for n in find(function, ast.arg)]
        bound += [n.name for n in find(function, ast.FunctionDef)[1:]]
        kind = "D" if function is draft.demo else "L"
        return shared | {name: f"{kind}__{name}" for name in bound if name not in ("self", "_")}

    for cls in classes.values():
        parameters = {name: f"A__{name}" for name in declared(cls)}
        for name, field in declared(cls).items():
            rename(field, shared | parameters)
            field.target = ast.Name(members[name])
        for name, method in methods(cls).items():
            rename(method, scope(method))
            method.name = members.get(name, name)
        cls.name, cls.bases = shared[cls.name], [ast.Name(shared[text(b)]) for b in cls.bases]
    for line in draft.module.body:
        if not isinstance(line, ast.ClassDef):
            rename(line, scope(line) if isinstance(line, ast.FunctionDef) else shared)
    rewrite(draft.module, lambda node: [] if isinstance(node, ast.Pass) else None)
