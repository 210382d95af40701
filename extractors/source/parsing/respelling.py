"""Edits that steer parsers round what they cannot read. Each keeps every offset in place."""

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from extractors.source.parsing.text import SourceError, Text

Edit = tuple[int, bytes]
Span = tuple[int, int]

_MOST_OPEN = 1000  # past all that Python allows; searching inside each would be quadratic
_QUOTES = (b'"""', b"'''", b'"', b"'")
_MARK = re.compile(rb"""\#[^\n]*|\\\n|\"\"\"|'''|["'\n()\[\]{}]""")
_MARK_IN_FIELD = re.compile(_MARK.pattern + b"|:")
_STRING_REST = {
    quote: re.compile(rb"(?:[^\\%c]++|\\.|(?!%s)%c)*+(?:%s)?" % ((quote[0], quote) * 2), re.DOTALL)
    for quote in _QUOTES
}
_TEMPLATE_MARK = {quote: re.compile(rb"\\[^{}]|[{}]|" + quote) for quote in _QUOTES}
_TEMPLATE_PREFIX = re.compile(rb"(?<![\w\x80-\xff])(?:[ft]r?|r[ft])\Z", re.IGNORECASE)
_VISIBLE = re.compile(rb"[^\n]")

_NAME = rb"[\w\x80-\xff]+"
_STATEMENT_START = rb"(?:^|[;:])[ \t\f]*"
_TYPE_PARAMETERS = re.compile(
    rb"\b(?:def|class|type(?![ \t]+(?:in|and|or|if|else|is|for|as|from)\b))[ \t]+%s *\[" % _NAME
)
_TYPE_ALIAS = re.compile(rb"%stype([ \t])[ \t]*%s *[=\[]" % (_STATEMENT_START, _NAME), re.MULTILINE)
_LAZY_IMPORT = re.compile(rb"%s(lazy[ \t]+(import|from))\b" % _STATEMENT_START, re.MULTILINE)
_FALSE_KEYWORD = re.compile(rb"type(?=[ \t]*[(\[.])|print\b|exec\b")
_BARE_EXCEPT_LIST = re.compile(rb"^[ \t]*except\b(?![^:\n]*\bas\b)[^:\n]*:", re.MULTILINE)
_STAR_AFTER_BRACKET = re.compile(rb"[(\[{] *(\*\*?)")
_BRACKET_OR_WORD = re.compile(rb"[(\[{,}\])]|\bfor\b")


@dataclass(frozen=True)
class Layout:
    """Where the comments, strings and joined lines of a text are.

    Attributes:
        flat: The text with comments and the line breaks inside a statement made spaces.
        code: `flat` with its strings masked, safe to search.
        templates: The outermost f-strings and t-strings.
    """

    flat: bytes
    code: bytes
    templates: list[Span]


def scan(data: bytes) -> Layout:
    flat = bytearray(data)
    strings: list[Span] = []
    templates: list[Span] = []
    quotes: list[bytes] = []  # of the open templates
    # What is open: a bracket, the text of a template, a replacement field or its format.
    nesting: list[str] = []
    position = opened = 0
    while True:
        if len(nesting) > _MOST_OPEN:
            line = data.count(b"\n", 0, position) + 1
            raise SourceError("too many nested parentheses", line)
        inside = nesting[-1] if nesting else ""
        if inside in ("text", "format"):
            pattern = _TEMPLATE_MARK[quotes[-1]]
        else:
            pattern = _MARK_IN_FIELD if inside == "field" else _MARK
        if not (match := pattern.search(data, position)):
            break
        mark, (start, position) = match[0], match.span()
        if inside in ("text", "format"):
            if mark == b"{" and inside == "text" and data[position : position + 1] == b"{":
                position += 1
            elif mark == b"{":
                nesting.append("field")
            elif mark == b"}" and inside == "format":
                nesting.pop()
            elif mark == quotes[-1] and inside == "text":
                nesting.pop()
                quotes.pop()
                if not quotes:
                    templates.append((opened, position))
        elif mark in b"([{":
            nesting.append("bracket")
        elif mark in b")]}":
            del nesting[-1:]
        elif mark == b":":
            nesting[-1] = "format"
        elif mark not in _STRING_REST:
            if nesting or mark != b"\n":
                flat[start:position] = b" " * len(mark)
        elif prefix := _TEMPLATE_PREFIX.search(data, max(start - 2, 0), start):
            opened = opened if quotes else prefix.start()
            quotes.append(mark)
            nesting.append("text")
        elif rest := _STRING_REST[mark].match(data, position):
            position = rest.end()
            strings.append((start, position))
    masks = ((start, b"~" * (end - start)) for start, end in strings + templates)
    return Layout(bytes(flat), apply(flat, masks), templates)


def apply(data: bytes | bytearray, edits: Iterable[Edit]) -> bytes:
    edited = bytearray(data)
    for offset, replacement in edits:
        edited[offset : offset + len(replacement)] = replacement
    return bytes(edited)


def for_tree_sitter(layout: Layout) -> bytes:
    """The grammar takes `type(x).a = v` for an alias, and `print` and `exec` for Python 2."""
    renamed = ((match.end() - 1, b"_") for match in _FALSE_KEYWORD.finditer(layout.code))
    return apply(layout.flat, [*renamed, *_newest_syntax(layout.flat, layout.code)])


def for_older_python(data: bytes, layout: Layout) -> bytes:
    """The text in the syntax of Python 3.11, so that any supported host can judge it."""
    edits = list(_newest_syntax(data, layout.code))
    edits += [(match.start(1), b":") for match in _TYPE_ALIAS.finditer(layout.code)]
    for clause in _BARE_EXCEPT_LIST.finditer(layout.code):
        if not clause[0].rstrip(b" :").endswith(b")") or clause[0].count(b"(") > 1:
            commas = re.finditer(rb",(?! *[):])", clause[0])
            edits += [(clause.start() + comma.start(), b"|") for comma in commas]
    for start, end in layout.templates:
        quote = b'"""' if b"\n" in data[start:end] else b'"'
        edits += [(start, _blank(data[start:end])), (start, quote), (end - len(quote), quote)]
    return apply(data, edits)


def simplify_stumbling_blocks(tree: ast.AST, text: Text) -> Iterator[Edit]:
    """Drop stars before anything but a bare name, and annotations such as `A[int][str]`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Starred) and not (
            isinstance(node.value, ast.Name) and node.value.end_col_offset == node.end_col_offset
        ):
            yield text.offset(node.lineno, node.col_offset), b" "
        annotation = getattr(node, "annotation", None) or getattr(node, "returns", None)
        if annotation and not all(map(_is_plain_type, ast.walk(annotation))):
            start = text.offset(annotation.lineno, annotation.col_offset)
            end = text.offset(annotation.end_lineno, annotation.end_col_offset)
            yield start, b"0".ljust(end - start)


def _is_plain_type(node: ast.AST) -> bool:
    match node:
        case ast.Subscript(value=inner) | ast.Attribute(value=inner):
            return isinstance(inner, ast.Name | ast.Attribute)
        case ast.BinOp(op=operator):
            return isinstance(operator, ast.BitOr)
        case ast.expr():
            return isinstance(node, ast.Name | ast.Constant | ast.Tuple | ast.List)
    return True


def _newest_syntax(data: bytes, code: bytes) -> Iterator[Edit]:
    """Remove type parameters, `lazy` before an import, and unpacking in a comprehension."""
    for match in _TYPE_PARAMETERS.finditer(code):
        start = match.end() - 1
        end = next((mark.end() for mark in _marks_inside(code, start) if mark[0] == b"]"), start)
        yield start, _blank(data[start:end], line_break=b"\\\n")
    for match in _LAZY_IMPORT.finditer(code):
        yield match.start(1), match[2].ljust(len(match[1]))
    for match in _STAR_AFTER_BRACKET.finditer(code):
        first = next(_marks_inside(code, match.start()), None)
        if first and first[0] == b"for":
            yield match.start(1), b" " * len(match[1])


def _marks_inside(code: bytes, bracket: int) -> Iterator[re.Match[bytes]]:
    """The commas and `for`s directly within a bracket, and then its closing partner."""
    depth = 0
    for mark in _BRACKET_OR_WORD.finditer(code, bracket + 1):
        if mark[0] in b"([{":
            depth += 1
            continue
        if depth == 0:
            yield mark
        if mark[0] in b")]}" and (depth := depth - 1) < 0:
            return


def _blank(data: bytes, line_break: bytes = b" \n") -> bytes:
    return _VISIBLE.sub(b" ", data).replace(b" \n", line_break)
