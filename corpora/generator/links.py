"""The idioms in which links are stored, read and written."""

import ast
from dataclasses import dataclass, replace
from random import Random

from corpora.generator.draft import NODE, Draft, declared
from corpora.generator.syntax import (
    expression,
    find,
    names_in,
    rewrite,
    statements,
    substitute,
    text,
)


@dataclass(frozen=True)
class Container:
    """How a field {f} holds many nodes {n}.

    Attributes:
        item: The loop variable when going through `each`, and `node` how it gives the node.
    """

    annotation: str
    empty: str
    link: str
    unlink: str
    each: str = "{f}"
    item: str = "{n}"
    node: str = "{n}"


_LIST = Container("list[{n}]", "[]", "{f}.append({n})", "{f}.remove({n})")
_SET = Container("set[{n}]", "set()", "{f}.add({n})", "{f}.discard({n})")
_KEYED = Container(
    "dict[object, {n}]", "{}", "{f}[{n}.F__value] = {n}", "del {f}[{n}.F__value]", "{f}.values()"
)
_WEIGHTS = Container("dict[{n}, int]", "{}", "{f}[{n}] = L__weight", "del {f}[{n}]")
_PLAIN = [
    *[_LIST] * 6,
    _SET,
    _KEYED,
    replace(_KEYED, each="{f}.items()", item="L__key, {n}"),
    replace(_LIST, annotation="deque[{n}]", empty="deque()"),
    Container(
        "tuple[{n}, ...]",
        "()",
        "{f} = {f} + ({n},)",
        "{f} = tuple(L__kept for L__kept in {f} if L__kept is not {n})",
    ),
]
_PAIRS = Container(
    "list[tuple[{n}, int]]",
    "[]",
    "{f}.append(({n}, L__weight))",
    "{f} = [L__pair for L__pair in {f} if L__pair[0] is not {n}]",
    item="{n}, L__cost",
)
_EDGES = Container(
    "list[C__Edge]",
    "[]",
    "{f}.append(C__Edge({n}, L__weight))",
    "{f} = [L__edge for L__edge in {f} if L__edge.F__target is not {n}]",
    item="L__edge",
    node="L__edge.F__target",
)
_WEIGHTED = [
    _SET,
    _WEIGHTS,
    replace(_WEIGHTS, each="{f}.items()", item="{n}, L__cost"),
    _PAIRS,
    replace(_PAIRS, item="L__pair", node="L__pair[0]"),
    _EDGES,
    _EDGES,
]
_EDGE_CLASS = f"class C__Edge:\n F__target: {NODE}\n F__weight: int"


def choose_containers(draft: Draft, rng: Random) -> None:
    """Give each `Many` field a container, and spell out `link`, `unlink` and `each` for it."""
    kinds: dict[str, Container] = {}
    for cls in draft.classes.values():
        for name, field in declared(cls).items():
            if text(field.annotation) == "Many":
                weighted = draft.shape in ("dag", "graph") and name in draft.labels[0].links
                kind = kinds[name] = rng.choice(_PLAIN + _WEIGHTED * (weighted and not kinds))
                field.annotation = expression(kind.annotation.format(n=NODE))
                field.value = expression(kind.empty)
    if _EDGES in kinds.values():
        draft.module.body[:0] = statements(_EDGE_CLASS)

    def spell(node: ast.AST) -> list[ast.stmt] | None:
        match node:
            case ast.Expr(ast.Call(ast.Name("link" | "unlink" as verb), [ast.Attribute() as f, n])):
                return statements(getattr(kinds[f.attr], verb).format(f=text(f), n=text(n)))
            case ast.For():
                _loop(node, node, kinds)
            case ast.ListComp() | ast.GeneratorExp():
                _loop(node, node.generators[0], kinds)
        return None

    if kinds:
        rewrite(draft.module, spell)
        substitute(draft.demo, "L__weight", str(rng.randint(1, 9)))
        for function in find(draft.module, ast.FunctionDef):
            if "L__weight" in names_in(function):
                function.args.args.append(ast.arg("L__weight"))
                function.args.defaults.append(ast.Constant(1))


def _loop(whole: ast.AST, head: ast.For | ast.comprehension, kinds: dict[str, Container]) -> None:
    match head.iter:
        case ast.Call(ast.Name("each"), [ast.Attribute() as field]):
            kind, variable = kinds[field.attr], text(head.target)
            substitute(whole, variable, kind.node.format(n=variable))
            head.target = expression(kind.item.format(n=variable))
            head.iter = expression(kind.each.format(f=text(field)))


def hide_fields(draft: Draft, rng: Random, accessor: str) -> set[str]:
    """Put fields behind a "property" or behind "methods", and return those fields."""
    weak = draft.labels[0].back_links if draft.flags["WEAK"] else frozenset()
    hidden = set(weak)
    if not weak or rng.random() < 0.3:
        hidden |= draft.link_fields | ({"F__value"} if rng.random() < 0.6 else set())

    def access(node: ast.AST) -> ast.AST | list[ast.stmt] | None:
        match node:
            case ast.Attribute(attr=name) if name in hidden and accessor == "property":
                node.attr = f"P{name[1:]}"
            case ast.Attribute(attr=name) if name in hidden:
                return expression(f"{text(node.value)}.G{name[1:]}()")
            case ast.Assign(targets=[ast.Tuple(elts=targets)]) if "G__" in text(node.targets[0]):
                spares = [f"L__spare{index}" for index in range(len(targets))]
                stores = map(_store, targets, spares)
                return statements("\n".join([f"{', '.join(spares)} = {text(node.value)}", *stores]))
            case ast.Assign(targets=[ast.Call() as getter]):
                return statements(_store(getter, text(node.value)))
        return None

    rewrite(draft.module, access)
    for cls in draft.classes.values():
        for name in sorted(hidden & set(declared(cls))):
            read, stored = f"self.{name}", f"A{name[1:]}"
            if name in weak:
                read, stored = f"None if {read} is None else {read}()", weakly(stored)
            getter, setter = f"def G{name[1:]}", f"def S{name[1:]}"
            if accessor == "property":
                getter = f"@property\ndef P{name[1:]}"
                setter = f"@P{name[1:]}.setter\ndef P{name[1:]}"
            cls.body += statements(
                f"{getter}(self): return {read}\n"
                f"{setter}(self, A{name[1:]}): self.{name} = {stored}"
            )
    return hidden


def weakly(node: str) -> str:
    return f"None if {node} is None else weakref.ref({node})"


def _store(target: ast.expr, value: str) -> str:
    match target:
        case ast.Call(func=ast.Attribute(value=owner, attr=getter)):
            return f"{text(owner)}.S{getter[1:]}({value})"
    return f"{text(target)} = {value}"


def use_cells(draft: Draft, rng: Random) -> None:
    """Replace the node class by plain lists, indexed by number or by named constants."""
    cls = draft.classes[NODE]
    fields = declared(cls)
    order = rng.sample(list(fields), len(fields)) if rng.random() < 0.4 else list(fields)
    named = rng.random() < 0.5
    index = {name: f"K{name[1:]}" if named else str(at) for at, name in enumerate(order)}

    def as_cell(node: ast.AST) -> ast.expr | None:
        match node:
            case ast.Attribute(attr=name) if name in fields:
                return expression(f"{text(node.value)}[{index[name]}]")
            case ast.Call(func=ast.Name(id=callee)) if callee == NODE:
                given = dict(zip(fields, node.args, strict=False))
                given |= {str(keyword.arg): keyword.value for keyword in node.keywords}
                return ast.List([given.get(n) or fields[n].value or node for n in order])
        return None

    draft.module.body.remove(cls)
    rewrite(draft.module, as_cell)
    if named:
        draft.module.body[:0] = statements(f"{', '.join(index.values())} = range({len(order)})")
    draft.labels = [
        replace(
            label,
            node_type="list",
            links=frozenset(str(order.index(name)) for name in label.links),
            back_links=frozenset(str(order.index(name)) for name in label.back_links),
        )
        for label in draft.labels
    ]
