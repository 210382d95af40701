"""Turns declarations of fields into classes as people write them."""

import ast
import re
from dataclasses import dataclass, replace
from random import Random

from corpora.generator.draft import HOLDER, NODE, Draft, declared, methods
from corpora.generator.links import weakly
from corpora.generator.syntax import expression, find, names_in, statements, substitute, text

_NODE_ROLES = {"node", "this", "head", "root", "child", "parent", "source", "target", "anchor"}


@dataclass(frozen=True)
class Typing:
    """How annotations are written. `optional` is a format for "this or None"."""

    quoted: bool
    optional: str

    def write(self, annotation: str, nullable: bool) -> str:
        if nullable:
            annotation = self.optional.format(annotation)
        if not self.quoted or "C__" not in annotation:
            return annotation
        if "|" in annotation:
            return repr(annotation)
        return re.sub(r"C__\w+", r"'\g<0>'", annotation)


@dataclass(frozen=True)
class _Field:
    name: str
    annotation: str
    default: str | None
    parameter: bool

    @property
    def argument(self) -> str:
        return f"A{self.name[1:]}"

    @property
    def constant(self) -> bool:
        return self.default is not None and isinstance(expression(self.default), ast.Constant)


def split_base(draft: Draft, rng: Random) -> None:
    """Move the node's payload, or some of its links, into a base class of its own."""
    cls = draft.classes.get(NODE)
    if cls is None or any(other.bases for other in draft.classes.values()):
        return
    fields = declared(cls)
    links = [name for name, line in fields.items() if name in draft.link_fields and line.value]
    moved = rng.choice([["F__value"], links, ["F__value", *links[:1]]])
    lines: list[ast.stmt] = [line for name, line in fields.items() if name in moved]
    if lines and not any("A__" in text(line) for line in fields.values()):
        (base,) = find(ast.parse("class C__Base: ..."), ast.ClassDef)
        base.body, cls.bases = lines, [ast.Name(base.name)]
        cls.body = [line for line in cls.body if line not in lines]
        draft.module.body.insert(draft.module.body.index(cls), base)


def write_classes(draft: Draft, rng: Random, typing: Typing | None, form: str) -> None:
    """Write every class in one form: "init", "slots", "attributes" or "dataclass"."""
    classes = draft.classes
    calls = [call for call in find(draft.module, ast.Call) if text(call.func) in classes]
    passed = {keyword.arg for call in calls for keyword in call.keywords}
    passed |= {*draft.link_fields, "F__idle"} if rng.random() < 0.4 else set()
    # Python's own equality suits only nodes that are never hashed or compared in a cycle.
    comparable = draft.shape in ("list", "binary-tree") and rng.random() < 0.6
    written: dict[str, list[_Field]] = {}
    for name, cls in classes.items():
        inherited = written[text(cls.bases[0])] if cls.bases else []
        own = [
            _Field(field, text(f.annotation), text(f.value) if f.value else None, field in passed)
            for field, f in declared(cls).items()
        ]
        required = [field.name for field in inherited + own if field.default is None]
        optional = [field for field in own if field.default is not None]
        if rng.random() < 0.5 and not any("self" in str(field.default) for field in own):
            rng.shuffle(optional)
        own = [replace(f, parameter=True) for f in own if f.default is None] + optional
        cls.body = [line for line in cls.body if isinstance(line, ast.FunctionDef)]
        if form == "dataclass" and typing and _suits_dataclass(cls, own, classes):
            own = [replace(field, parameter=True) for field in own]
            _write_dataclass(cls, own, typing, comparable)
        else:
            weak = draft.labels[0].back_links if draft.flags["WEAK"] else frozenset()
            _write_plain(cls, inherited, own, typing, form, weak, rng)
        written[name] = inherited + own
        for call in calls:
            if text(call.func) == name:
                _pass_arguments(call, required, written[name], bool(cls.decorator_list), rng)


def _suits_dataclass(
    cls: ast.ClassDef, own: list[_Field], classes: dict[str, ast.ClassDef]
) -> bool:
    family = cls.bases or any(cls.name in map(text, other.bases) for other in classes.values())
    computed = any(re.search(r"A__|self|^\.\.\.$", field.default or "") for field in own)
    return bool(own) and not (family or computed or "M__setup" in methods(cls))


def _write_dataclass(
    cls: ast.ClassDef, fields: list[_Field], typing: Typing, comparable: bool
) -> None:
    factories = {"[]": "list", "{}": "dict", "set()": "set", "deque()": "deque"}
    lines = []
    for field in fields:
        line = f"{field.name}: {typing.write(field.annotation, field.default == 'None')}"
        if field.constant:
            line += f" = {field.default}"
        elif field.default is not None:
            factory = factories.get(field.default, f"lambda: {field.default}")
            line += f" = field(default_factory={factory})"
        lines.append(line)
    cls.body[:0] = statements("\n".join(lines))
    cls.decorator_list = [expression("dataclass" if comparable else "dataclass(eq=False)")]


def _signature(fields: list[_Field]) -> list[_Field]:
    return sorted((f for f in fields if f.parameter), key=lambda f: f.default is not None)


def _write_plain(
    cls: ast.ClassDef,
    inherited: list[_Field],
    own: list[_Field],
    typing: Typing | None,
    form: str,
    weak: frozenset[str],
    rng: Random,
) -> None:
    def hint(field: _Field, nullable: bool) -> str:
        return f": {typing.write(field.annotation, nullable)}" if typing else ""

    parameters = ["self"]
    for field in _signature(inherited + own):
        default = field.default if field.constant or field.default is None else "None"
        parameters.append(field.argument + hint(field, default == "None"))
        parameters[-1] += f" = {default}" if default else ""
    above, body = [], []
    if inherited:
        body.append(f"super().__init__({', '.join(f.argument for f in _signature(inherited))})")
    for field in own:
        value = field.argument if field.parameter else field.default
        if field.parameter and field.name in weak:
            value = weakly(field.argument)
        elif field.parameter and field.default and not field.constant:
            value = rng.choice(["{0} or {1}", "{1} if {0} is None else {0}"])
            value = value.format(field.argument, field.default)
        annotation = "" if field.parameter or field.name in weak else hint(field, value == "None")
        if form == "attributes" and field.constant and value == field.default != "...":
            above.append(f"{field.name}{annotation} = {value}")
        elif value != "...":
            body.append(f"self.{field.name}{annotation} = {value}")
    if setup := methods(cls).get("M__setup"):
        cls.body.remove(setup)
        body += map(text, setup.body)
    if body and (own or setup):
        (init,) = find(ast.parse(f"def __init__({', '.join(parameters)}): ..."), ast.FunctionDef)
        init.body = statements("\n".join(body))
        cls.body.insert(0, init)
    if form == "slots":
        slots = [field.name for field in own] + ["__weakref__"] * bool(weak and not cls.bases)
        above.append(f"__slots__ = {rng.choice([slots, tuple(slots)])}")
    cls.body = statements("\n".join(above)) + cls.body or [ast.Pass()]


def _pass_arguments(
    call: ast.Call, required: list[str], fields: list[_Field], by_field: bool, rng: Random
) -> None:
    """Algorithms pass required fields by position and others by keyword; authors do either."""
    given = dict(zip(required, call.args, strict=True))
    given |= {str(keyword.arg): keyword.value for keyword in call.keywords}
    positional = rng.choice([len(required), len(fields), len(fields), 0])
    call.args, call.keywords = [], []
    for index, field in enumerate(_signature(fields)):
        if field.name in given and index == len(call.args) < positional:
            call.args.append(given[field.name])
        elif field.name in given:
            keyword = field.name if by_field else field.argument
            call.keywords.append(ast.keyword(keyword, given[field.name]))


def annotate_functions(draft: Draft, typing: Typing | None) -> None:
    """Annotate the parameters whose role gives their type, or drop all annotations."""
    payload = "str" if draft.flags["TEXT"] else "int"
    for function in find(draft.module, ast.FunctionDef):
        returns, function.returns = function.returns, None
        if typing is None or draft.flags["CELLS"] or not draft.labels:
            continue
        if returns:
            function.returns = expression(typing.write(text(returns), nullable=True))
        for parameter in function.args.args:
            role = parameter.arg.removeprefix("L__")
            if role in _NODE_ROLES:
                parameter.annotation = expression(typing.write(NODE, role in ("head", "root")))
            elif role in ("value", "index"):
                parameter.annotation = expression(payload if role == "value" else "int")


def nest_node(draft: Draft, rng: Random) -> None:
    """Define the node class inside its holder."""
    classes = draft.classes
    if not {NODE, HOLDER} <= set(classes) or any(cls.bases for cls in classes.values()):
        return
    node, holder = classes[NODE], classes[HOLDER]
    if NODE in names_in(ast.Module([*declared(holder).values()], [])):
        return
    draft.module.body.remove(node)
    for method in methods(holder).values() if rng.random() < 0.5 else ():
        for line in method.body:
            substitute(line, NODE, f"self.{NODE}")
    holder.body.insert(0, node)
    for line in draft.module.body:
        substitute(line, NODE, f"{HOLDER}.{NODE}")
    draft.labels = [replace(label, node_type=f"{HOLDER}.{NODE}") for label in draft.labels]
