import ast
import sysconfig
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from extractors.source.code_graph import code_graph
from extractors.source.parsing.parser import parse
from extractors.source.parsing.syntax import MAX_DEPTH
from extractors.source.parsing.text import MAX_BYTES, SourceError, Text, read_text
from extractors.source.project import Module, Project


def outline(node):
    if not node.children:
        return node.text or node.kind
    head = node.kind + (f" {node.text}" if node.text else "")
    return f"({head} {' '.join(map(outline, node.children))})"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("type(x).a = v", "(assignment (attribute a (call type x)) v)"),
        ("[*a.b()]", "(list (list_splat (call (attribute b a))))"),
        ("(y := a if b else c)", "(named_expression y (conditional_expression a b c))"),
        ("(a) = 1", "(assignment a 1)"),
        ("(a,) = b", "(assignment (tuple a) b)"),
        (
            "with a if b else c as d: e",
            "(with_statement (as_pattern (conditional_expression a b c) d) (block e))",
        ),
        ("print >> f, x", "(tuple (binary_operator >> print f) x)"),
        ("if a:\n    (b +\n# note\nc)", "(if_statement a (block (binary_operator + b c)))"),
        ("if a:\n    (b.\n  c)", "(if_statement a (block (attribute c b)))"),
        ("def f[T = int](a): a", "(function_definition f a (block a))"),
        ("class A[\n  T,\n  *U = *tuple[int],\n](B): c", "(class_definition A B (block c))"),
        ("type Link[T] = A | None", "(assignment Link (binary_operator | A none))"),
        ("lazy from a import b", "(import_statement a (alias b b))"),
        ("from lazy import b", "(import_statement lazy (alias b b))"),
        ("from .lazy import b", "(import_statement .lazy (alias b b))"),
        ("raise a.lazy from b", "(raise_statement (attribute lazy a) b)"),
        ("with type as [a]: b", "(with_statement (as_pattern type (list a)) (block b))"),
        ('f"{a["#"]:{b}}" t"{c\n}"', "(string (subscript a #) b c)"),
        ("ﬁ = 1", "(assignment fi 1)"),
    ],
)
def test_trees_that_the_grammar_gets_wrong_are_mended(source, expected):
    assert [outline(statement) for statement in parse(Text(source)).children] == [expected]


@pytest.mark.parametrize(
    "source",
    [
        "def f():\n    return *(a or b), c",
        "x: A[int][str] = a",
        "x = *(a),",
        "x: é[int][str] = a",
        "match a:\n    case A(b=_, c=_ as d): pass",
        "try: a\nexcept A, B: b",
        "[*a for a in b]",
        "x = " + " + ".join(["a"] * 1000),
        "x = a" + ".b()" * 1000,
        "if a: a\n" + "elif a: a\n" * 500,
        "# note\n" * 20_000 + "a",
    ],
    ids=lambda source: source[:24],
)
def test_valid_code_on_which_parsers_stumble_is_analysed(read, source):
    assert "a" in read(source).of_kind("variable")


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("if a:\n    b\n  c\n", 3, "indent"),
        ("a = 1\nprint 'a'\n", 2, "print"),
        ("a = 1 +\nb\n", 1, "invalid syntax"),
        ("type A = int\n\nb = (1,\n", 3, "never closed"),
        ("a = 1\nb = f'{a b}'\n", 2, "comma"),
        ("a = 1\nb = '\0'\n", 2, "null byte"),
        ("".join(" " * level + "if a:\n" for level in range(600)), 101, "levels of indentation"),
        ("a = 1\n" + "def f[" * 200_000, 2, "nested parentheses"),
        ("a = 1" + " + 1" * (MAX_DEPTH + 10), 1, "limit of 2,500 levels"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_invalid_code_is_refused_with_its_line(source, line, cause):
    with pytest.raises(SourceError, match=cause) as error:
        parse(Text(source))
    assert error.value.line == line


@pytest.mark.parametrize(
    "raw",
    [
        "# a\né = b".encode(),
        "# a\né = b".encode("utf-8-sig"),
        "# a\r\né = b\r\n".encode(),
        "# a\ré = b\r".encode(),
        "# coding: latin-1\né = b".encode("latin-1"),
        "# a\x0c\u2028\né = b".encode(),
    ],
)
def test_places_count_characters_however_the_file_was_saved(tmp_path, raw):
    (tmp_path / "a.py").write_bytes(raw)
    text = read_text(tmp_path / "a.py")
    name = parse(text).children[0].children[1]
    assert (name.text, text.line(name.start), text.column(name.start)) == ("b", 2, 5)


@pytest.mark.parametrize(
    ("raw", "line", "cause"),
    [
        (b"a = 1\nb = 2\nc = '\xe9'\n", 3, "not valid utf-8"),
        (b"# coding: nonesuch\n", 1, "nonesuch"),
        (b" " * (MAX_BYTES + 1), None, "limit of 5,000,000 bytes"),
    ],
    ids=["bytes", "cookie", "size"],
)
def test_unreadable_files_name_the_cause(tmp_path, raw, line, cause):
    (tmp_path / "a.py").write_bytes(raw)
    with pytest.raises(SourceError, match=cause) as error:
        read_text(tmp_path / "a.py")
    assert error.value.line == line


@pytest.mark.parametrize("name", ["dataclasses.py", "xml/dom/minidom.py", "asyncio/tasks.py"])
def test_names_and_attributes_agree_with_the_interpreter(name):
    path = Path(sysconfig.get_path("stdlib"), name)
    module = Project().load(path)
    theirs = Counter(
        (getattr(node, "id", None) or node.attr, not isinstance(node.ctx, ast.Load))
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Name | ast.Attribute)
    )
    nodes = [node for node in module.root.walk() if node.kind in ("identifier", "attribute")]
    assert not theirs - Counter((node.text, node.is_target) for node in nodes)


def test_damaged_files_give_a_graph_or_a_source_error():
    rng = Random(0)
    programs = sorted(Path(__file__).parents[3].glob("corpora/programs/*/*.py"))
    outcomes = Counter()
    for path in rng.sample(programs, 60):
        lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
        first, second = rng.sample(range(len(lines)), 2)
        lines[first], lines[second] = lines[second], lines[first]
        try:
            outcomes[bool(code_graph(Project(), Module(path, Text("".join(lines)))).nodes)] += 1
        except SourceError:
            outcomes["refused"] += 1
    assert set(outcomes) == {True, "refused"}
