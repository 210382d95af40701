"""Parsing. The host's parser judges what is Python, and tree-sitter builds the tree.

Neither suffices alone: tree-sitter accepts bad indentation and Python 2, and the host refuses
syntax newer than itself, which is therefore respelled before its verdict counts.
"""

import ast
import re
import warnings
from bisect import bisect_right
from collections.abc import Iterator

import tree_sitter_python
from tree_sitter import Language, Parser, Tree

from extractors.source.parsing import respelling
from extractors.source.parsing.syntax import MAX_DEPTH, Node, TooDeep, lower
from extractors.source.parsing.text import SourceError, Text

_LANGUAGE = Language(tree_sitter_python.language())
_TOO_DEEP = f"is nested deeper than the limit of {MAX_DEPTH:,} levels"
_EXAMPLE = re.compile(rb">>> .*(?:\n[ \t]*\.\.\.(?: .*)?$)*", re.MULTILINE)
_PROMPTED_LINE = re.compile(rb"(?:>>>|\.\.\.) ?(.*)")


def parse(text: Text) -> Node:
    """The tree of a module, or a SourceError that names the first line that is not Python."""
    layout = respelling.scan(text.data)
    refusal = None
    try:
        judged = _judge(text.data)
    except SourceError as error:
        refusal = error
        judged = _judge(respelling.for_older_python(text.data, layout))
    spelled = respelling.for_tree_sitter(layout)
    tree = Parser(_LANGUAGE).parse(spelled)
    if tree.root_node.has_error:
        simpler = respelling.apply(spelled, respelling.simplify_stumbling_blocks(judged, text))
        tree = Parser(_LANGUAGE).parse(simpler)
    if tree.root_node.has_error:
        line = text.line(_first_error(tree))
        raise refusal or SourceError("has a statement that tree-sitter cannot parse", line)
    try:
        return lower(tree, text.data)
    except TooDeep as error:
        raise SourceError(_TOO_DEEP, text.line(error.offset)) from error


def parse_fragment(source: str) -> list[Node]:
    """The statements of code quoted in a string, or none where it is not Python."""
    try:
        return parse(Text(source)).children
    except SourceError:
        return []


def parse_doctests(root: Node, text: Text) -> Iterator[Node]:
    """A `doctest` node for each docstring with examples, placed where they stand in the file."""
    if b">>> " not in text.data:
        return
    for block in root.walk():
        if block.kind not in ("module", "block"):
            continue
        for string in block.children:
            if string.kind == "string" and ">>> " in string.text:
                examples = _EXAMPLE.finditer(text.data, string.start, string.end - 3)
                statements = [node for example in examples for node in _parse_example(example)]
                yield Node("doctest", None, "", statements, string.start, string.end)


def _parse_example(example: re.Match[bytes]) -> list[Node]:
    lines = list(_PROMPTED_LINE.finditer(example.string, *example.span()))
    starts = [0]
    for line in lines:
        starts.append(starts[-1] + len(line[1]) + 1)

    def in_file(offset: int) -> int:
        index = min(bisect_right(starts, offset), len(lines)) - 1
        return lines[index].start(1) + offset - starts[index]

    statements = parse_fragment(b"\n".join(line[1] for line in lines).decode(errors="ignore"))
    for statement in statements:
        for node in statement.walk():
            node.start, node.end = in_file(node.start), in_file(node.end)
    return statements


def _judge(data: bytes) -> ast.AST:
    # This also refuses over 100 levels of indentation; tree-sitter crashes on 511.
    if b"\0" in data:
        raise SourceError("contains a null byte", data.count(b"\n", 0, data.index(b"\0")) + 1)
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(data.decode())
    except SyntaxError as error:
        raise SourceError(error.msg, error.lineno) from error
    except (RecursionError, MemoryError) as error:
        raise SourceError(_TOO_DEEP) from error


def _first_error(tree: Tree) -> int:
    node = tree.root_node
    while faulty := next((child for child in node.children if child.has_error), None):
        node = faulty
    return node.start_byte
