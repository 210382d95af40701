"""The syntax tree that the analyses read: tree-sitter's, less its wrappers and its slips.

Kinds and roles keep tree-sitter's names. A node's own name or operator is its `text`:

    attribute            text, [object]
    call                 [function, *arguments]
    keyword_argument     text, [value]
    subscript            [value, *indices]
    assignment           [*left, type?, right?], a chain of targets flattened
    function_definition  text, [*decorators, *parameters, return_type?, body]
    class_definition     text, [*decorators, *superclasses, body]
    parameter            text, [type?, value?]; also star_parameter and double_star_parameter
    import_statement     text is the module after `from`, [*alias]
    alias                text is the name bound, [dotted_name]
    string               text is its content, [*interpolated expressions]
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING
from unicodedata import normalize

from tree_sitter import Tree, TreeCursor

if TYPE_CHECKING:
    from extractors.source.scopes import Variable

MAX_DEPTH = 2_500


class TooDeep(Exception):
    def __init__(self, offset: int) -> None:
        self.offset = offset


class Node:
    """`variable` and `is_target` are filled in when the module's scopes are resolved."""

    __slots__ = ("children", "end", "is_target", "kind", "role", "start", "text", "variable")

    def __init__(
        self, kind: str, role: str | None, text: str, children: list["Node"], start: int, end: int
    ) -> None:
        self.kind = kind
        self.role = role
        self.text = text
        self.children = children
        self.start = start
        self.end = end
        self.variable: Variable | None = None
        self.is_target = False

    def child(self, role: str) -> "Node | None":
        for child in self.children:
            if child.role == role:
                return child
        return None

    def each(self, role: str) -> list["Node"]:
        return [child for child in self.children if child.role == role]

    def walk(self) -> Iterator["Node"]:
        """This node and all beneath it, in source order."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending += node.children[::-1]

    def dotted(self) -> str:
        """`a.b.c` for a chain of attributes on a name."""
        return f"{self.children[0].dotted()}.{self.text}" if self.kind == "attribute" else self.text


@contextmanager
def room_to_recurse() -> Iterator[None]:
    """Let a recursive walk reach the bottom of any tree within MAX_DEPTH."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(limit + 12 * MAX_DEPTH)
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)


def lower(tree: Tree, data: bytes) -> Node:
    """Convert a tree that has no errors. Names are read from `data`, the text as written."""
    with room_to_recurse():
        return _lower(tree.walk(), "module", data, 0)


_LEAVES = {"identifier", "integer", "import_prefix", "string_content"}
_SKIPPED = {"string_start", "string_end", "type_conversion", "positional_separator", "comment"}
_SPLICED = {
    "argument_list",
    "as_pattern_target",
    "case_pattern",
    "format_expression",
    "format_specifier",
    "interpolation",
    "parenthesized_expression",
    "parenthesized_list_splat",
    "type",
    "type_parameter",
    "with_clause",
    "with_item",
    "parameters",
    "lambda_parameters",
}
_RENAMED = {
    "expression_list": "tuple",
    "pattern_list": "tuple",
    "list_pattern": "list",
    "list_splat_pattern": "list_splat",
    "splat_pattern": "list_splat",
    "splat_type": "list_splat",
    "dictionary_splat_pattern": "dictionary_splat",
    "generic_type": "subscript",
    "member_type": "attribute",
    "keyword_pattern": "keyword_argument",
    "type_alias_statement": "assignment",
    "import_from_statement": "import_statement",
    "future_import_statement": "import_statement",
}
_WITH_OPERATOR = {
    "augmented_assignment",
    "binary_operator",
    "boolean_operator",
    "comparison_operator",
    "unary_operator",
    "union_type",
    "yield",
    "tuple_pattern",
    "expression_statement",
}


def _lower(cursor: TreeCursor, kind: str, data: bytes, depth: int) -> Node:
    source = cursor.node
    assert source is not None
    start, end = source.byte_range
    if kind in _LEAVES:
        text = data[start:end].decode(errors="ignore")  # a respelling may cut a character
        text = text if text.isascii() else normalize("NFKC", text)
        return Node(kind, cursor.field_name, text, [], start, end)
    if depth > MAX_DEPTH:
        raise TooDeep(start)
    node = Node(_RENAMED.get(kind, kind), cursor.field_name, "", [], start, end)
    if cursor.goto_first_child():
        while True:
            part = cursor.node
            assert part is not None
            part_kind = part.type
            if not part.is_named:
                if kind in _WITH_OPERATOR and part_kind not in ("(", ")"):
                    node.text = part_kind
            elif part_kind in _SPLICED:
                wrapper = _lower(cursor, part_kind, data, depth + 1)
                for child in wrapper.children:
                    child.role = wrapper.role
                node.children += wrapper.children
            elif part_kind not in _SKIPPED:
                node.children.append(_lower(cursor, part_kind, data, depth + 1))
            if not cursor.goto_next_sibling():
                break
        cursor.goto_parent()
    finish = _FINISH.get(node.kind)
    return finish(node) if finish else node


def _in_place_of(node: Node, replacement: Node) -> Node:
    replacement.role = node.role
    return replacement


def _tuple_if_comma(node: Node) -> Node:
    """`(a) = 1` assigns to a name, and a statement of one expression is that expression."""
    if len(node.children) == 1 and not node.text:
        return _in_place_of(node, node.children[0])
    node.kind, node.text = "tuple", ""
    return node


def _hoist(node: Node, position: int, inner: int) -> Node:
    """Make a child that was bound too tightly the parent; `node` takes its `inner` operand."""
    outer = node.children[position]
    operand = outer.children[inner]
    outer.role, node.role, operand.role = node.role, operand.role, outer.role
    node.children[position], outer.children[inner] = operand, node
    outer.start, outer.end = node.start, node.end
    node.start, node.end = (
        node.children[0].start,
        max(node.children[-1].end, node.end * (inner < 0)),
    )
    return outer


def _operation(node: Node) -> Node:
    """The grammar may bind `*`, `:=` and `as` to one operand, where they take the whole."""
    if node.children[-1].kind == "as_pattern" and node.kind != "call":
        return _hoist(node, -1, 0)
    first = node.children[0]
    unbracketed = first.start == node.start
    if unbracketed and first.kind in ("list_splat", "dictionary_splat", "named_expression"):
        return _hoist(node, 0, -1)
    return node


def _attribute(node: Node) -> Node:
    node.text = node.children.pop().text
    return _operation(node)


def _named(node: Node) -> Node:
    node.text = node.children.pop(0).text
    return node


def _union(node: Node) -> Node:
    node.kind = "binary_operator"
    return node


def _dotted_name(node: Node) -> Node:
    chain = node.children[0]
    for part in node.children[1:]:
        chain = Node("attribute", None, part.text, [chain], node.start, part.end)
    return _in_place_of(node, chain)


def _assignment(node: Node) -> Node:
    if node.children[-1].kind == "assignment":
        node.children[-1:] = node.children[-1].children
    return node


def _string(node: Node) -> Node:
    contents = ("string_content", "string")
    node.text = "".join(part.text for part in node.children if part.kind in contents)
    parts = [part.children if part.kind in contents else [part] for part in node.children]
    node.kind, node.children = "string", [expression for part in parts for expression in part]
    return node


def _function(node: Node) -> Node:
    for parameter in node.each("parameters"):
        if parameter.kind == "keyword_separator":
            continue
        wrapped = parameter.kind.endswith("_parameter")
        name = parameter.children.pop(0) if wrapped else parameter
        stars = {"list_splat": "star_", "dictionary_splat": "double_star_"}.get(name.kind, "")
        parameter.text = (name.children.pop() if stars else name).text
        parameter.kind = f"{stars}parameter"
    return _operation(node) if node.kind == "lambda" else _named(node)


def _decorated(node: Node) -> Node:
    definition = node.children.pop()
    decorators = [decorator.children[0] for decorator in node.children]
    for decorator in decorators:
        decorator.role = "decorator"
    definition.children[:0] = decorators
    return _in_place_of(node, definition)


def _import(node: Node) -> Node:
    if module := node.child("module_name"):
        node.children.remove(module)
        parts = module.children if module.kind == "relative_import" else [module]
        node.text = "".join(part.dotted() for part in parts)
    for alias in node.children:
        renamed = alias.kind == "aliased_import"
        dotted = (alias.children[0] if renamed else alias).dotted() or "*"
        alias.text = alias.children[1].text if renamed else dotted.partition(".")[0]
        alias.kind, alias.role = "alias", "renamed" if renamed else None
        alias.children = [Node("dotted_name", None, dotted, [], alias.start, alias.end)]
    return node


_FINISH: dict[str, Callable[[Node], Node]] = {
    "assignment": _assignment,
    "attribute": _attribute,
    "binary_operator": _operation,
    "boolean_operator": _operation,
    "call": _operation,
    "class_definition": _named,
    "comparison_operator": _operation,
    "concatenated_string": _string,
    "conditional_expression": _operation,
    "decorated_definition": _decorated,
    "dotted_name": _dotted_name,
    "expression_statement": _tuple_if_comma,
    "function_definition": _function,
    "import_statement": _import,
    "keyword_argument": _named,
    "lambda": _function,
    "string": _string,
    "subscript": _operation,
    "tuple_pattern": _tuple_if_comma,
    "union_type": _union,
}
