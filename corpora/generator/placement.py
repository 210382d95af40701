"""Decides where operations live: on the holder, on the node, or in the module.

A function whose first parameter is `self` works on the holder. One whose first parameter is
`this` works on a node that is never None.
"""

import ast
from random import Random

from corpora.generator.draft import BOX, HOLDER, NODE, THIS, Draft, declared, methods
from corpora.generator.syntax import (
    expression,
    find,
    names_in,
    rewrite,
    statements,
    substitute,
    text,
)

_PROTOCOLS = {
    "O__length": ("__len__", "len({})"),
    "O__walk": ("__iter__", "iter({})"),
    "O__contains": ("__contains__", "{1} in {0}"),
    "O__show": ("__str__", "str({})"),
}


def place(draft: Draft, rng: Random, allow_globals: bool) -> None:
    if not draft.flags["CELLS"] and rng.random() < 0.7:
        _make_methods(draft, NODE, _taking(draft, THIS), rng)
    operations, style = _taking(draft, "self"), rng.random()
    if style < 0.06 and allow_globals and _holder_can_dissolve(draft):
        _make_globals(draft, operations)
    elif style < 0.14:
        for name in operations:
            _rename_first(draft.functions[name], "L__box")
    else:
        if operations and rng.random() < 0.75:
            _adopt_helpers(draft, operations, rng)
        _make_methods(draft, HOLDER, operations, rng)


def _taking(draft: Draft, first: str) -> list[str]:
    functions = draft.functions.items()
    return [name for name, f in functions if f.args.args and f.args.args[0].arg == first]


def _rename_first(function: ast.FunctionDef, name: str) -> None:
    substitute(function, function.args.args[0].arg, name)
    function.args.args[0] = ast.arg(name)


def _move(draft: Draft, name: str, cls: str, method: str) -> ast.FunctionDef:
    function = draft.functions[name]
    draft.module.body.remove(function)
    draft.classes[cls].body.append(function)
    function.name = method
    return function


def _make_methods(draft: Draft, cls: str, names: list[str], rng: Random) -> None:
    protocols = _PROTOCOLS if cls == HOLDER and rng.random() < 0.5 else {}

    def call_method(node: ast.AST) -> ast.expr | None:
        match node:
            case ast.Call(func=ast.Name(id=name)) if name in names and name in protocols:
                return expression(protocols[name][1].format(*map(text, node.args)))
            case ast.Call(func=ast.Name(id=name)) if name in names:
                node.func = ast.Attribute(node.args.pop(0), f"M{name[1:]}")
        return None

    if names:
        rewrite(draft.module, call_method)
    for name in names:
        method = protocols[name][0] if name in protocols else f"M{name[1:]}"
        _rename_first(_move(draft, name, cls, method), "self")


def _adopt_helpers(draft: Draft, operations: list[str], rng: Random) -> None:
    """Functions that only the holder's operations reach become its methods too."""
    functions = draft.functions
    helpers = [name for name in functions if name not in operations]
    outside: list[ast.AST] = [draft.demo, *draft.classes.values()]
    for user in outside:
        reached = names_in(user).intersection(helpers)
        helpers = [name for name in helpers if name not in reached]
        outside += [functions[name] for name in reached]
    prefix = rng.choice(["_", "_", "", "__"])
    for name in helpers:
        method = f"{prefix}M{name[1:]}"
        substitute(draft.module, name, f"self.{method}")
        _move(draft, name, HOLDER, method).args.args.insert(0, ast.arg("self"))


def _holder_can_dissolve(draft: Draft) -> bool:
    holder = draft.classes.get(HOLDER)
    if holder is None or draft.flags["OWNER"] or set(methods(holder)) - {"M__setup"}:
        return False
    wired = any(text(n.value) == BOX for n in find(draft.demo, ast.Attribute))
    return not wired and text(draft.demo.body[0]) == f"{BOX} = {HOLDER}()"


def _make_globals(draft: Draft, operations: list[str]) -> None:
    holder = draft.classes[HOLDER]
    fields = declared(holder)
    start = [f"V{name[1:]} = {text(f.value)}" for name, f in fields.items() if f.value]

    def dissolve(node: ast.AST) -> ast.expr | None:
        match node:
            case ast.Attribute(value=ast.Name(id="self"), attr=name) if name in fields:
                return ast.Name(f"V{name[1:]}")
            case ast.Call(func=ast.Name(id=name)) if name in operations:
                del node.args[0]
        return None

    rewrite(draft.module, dissolve)
    del draft.demo.body[0]
    for name in operations:
        function = draft.functions[name]
        del function.args.args[0]
        uses = find(ast.parse(text(function)), ast.Name)
        stored = {n.id for n in uses if n.id.startswith("V__") and isinstance(n.ctx, ast.Store)}
        if stored:
            function.body.insert(0, ast.Global(sorted(stored)))
    setup = [line for method in methods(holder).values() for line in method.body]
    draft.module.body.remove(holder)
    at = len(draft.module.body) - len(draft.functions) - 1
    draft.module.body[at:at] = statements("\n".join(s for s in start if "..." not in s)) + setup
