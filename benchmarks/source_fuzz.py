"""Feeds odd and spoiled source to `analyze` and `lint`: `python -m benchmarks.source_fuzz`.

Each must give a result, or a refusal. Case N is the same file in every run.
"""

import ast
import re
import warnings
from functools import cache
from pathlib import Path
from random import Random

from benchmarks.fuzzing import fuzz
from benchmarks.odd_syntax import OddSyntax
from extractors.source.code_graph import code_graph
from extractors.source.parsing.text import SourceError
from extractors.source.project import Project
from heapgnn.lint.detector import Detector
from heapgnn.lint.thresholds import DEFAULT_CONFIDENCE
from heapgnn.report.formats import Format, View, render
from heapgnn.source_shapes.analysis import analyze_sources

_PROGRAMS = Path(__file__).parent.parent / "corpora" / "programs"
_MOST_BYTES = 3000  # of a real program, so that many cases fit in a run
_WORD = re.compile(rb"\w+|\S")
_DEBRIS = (
    *(b"", b"\0", b"\xff", b"\r", b"\r\n", b"\f", b"\t", b"\\\n", b"\n", b";", b"#", b"*", b"**"),
    *(b"(", b")", b"[", b"]", b"{", b"}", b"'", b'"""', b"f'{", b"t'{x}'", b":", b",", b"."),
    *(b"lazy ", b"type ", b"async ", b"[T]", b">>> ", b"# coding: utf-7\n", b"\xef\xbb\xbf"),
    *("é".encode(), "\u2028".encode(), "ﬁ".encode()),
)
_EVERY_FINDING = dict.fromkeys(DEFAULT_CONFIDENCE, 0.001)


@cache
def _programs() -> list[bytes]:
    paths = sorted(_PROGRAMS.glob("*/*.py"))
    return [path.read_bytes() for path in paths if 500 < path.stat().st_size < _MOST_BYTES]


def spoiled(case: int) -> bytes:
    random = Random(case)
    source, kind = random.choice(_programs()), random.random()
    odd = OddSyntax(random, source.decode())
    if kind < 0.25:
        source = "\n".join(odd.statement() for _ in range(random.randint(2, 10))).encode()
    elif kind < 0.9:
        source = _grafted(source, odd, random)
    if kind > 0.8:
        for _ in range(random.choice((1, 1, 3))):
            start, end = random.choice([word.span() for word in _WORD.finditer(source)])
            source = source[:start] + random.choice(_DEBRIS) + source[random.choice((start, end)) :]
    return source


def _grafted(source: bytes, odd: OddSyntax, random: Random) -> bytes:
    """With some statements and expressions replaced, by odd ones or by others of its own."""
    lines = source.splitlines(keepends=True)
    nodes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.expr | ast.stmt)]
    by_line = {n.lineno: n for n in random.sample(nodes, len(nodes)) if n.lineno == n.end_lineno}
    for number in random.sample(sorted(by_line), len(by_line) // random.choice((2, 4, 12))):
        node, line = by_line[number], lines[number - 1]
        before, after = line[: node.col_offset], line[node.end_col_offset :]
        if random.random() < 0.3:
            alike = [n for n in nodes if isinstance(n, ast.stmt) == isinstance(node, ast.stmt)]
            graft = ast.unparse(random.choice(alike))
        else:
            graft = odd.statement() if isinstance(node, ast.stmt) else odd.expression()
        lines[number - 1] = before + graft.encode().replace(b"\n", b"\n" + before) + after
        if not _is_python(b"".join(lines)):
            lines[number - 1] = line
    return b"".join(lines)


def _is_python(source: bytes) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(source)
    except (SyntaxError, ValueError):
        return False
    return True


@cache
def _analysts() -> tuple[Project, Detector]:
    project = Project()
    return project, Detector(project)


def outcome(case: int, folder: Path) -> str:
    """Whether it was read or refused. Any exception is a fault of the product."""
    project, detector = _analysts()
    path, source = folder / f"case_{case}.py", spoiled(case)
    path.write_bytes(source)
    (folder / "other.py").write_bytes(spoiled(case - case % 50))  # what odd imports name
    try:
        module = project.load(path)
    except SourceError:
        return "refused, though it is Python" if _is_python(source) else "refused"
    report = analyze_sources([path], project=project)
    assert not report.errors, report.errors
    report.findings += detector.examine(module, DEFAULT_CONFIDENCE if case % 4 else _EVERY_FINDING)
    if case % 5 == 0:
        code_graph(project, module)
    render(report, Format.TEXT, View()).encode()
    return "read"


if __name__ == "__main__":
    fuzz(outcome, __doc__)
