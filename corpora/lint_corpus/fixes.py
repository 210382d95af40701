"""Real one-token bugs, each in the last sampled release before its fix (model-labelled)."""

import ast
import csv
import warnings
from dataclasses import dataclass
from importlib.util import decode_source
from itertools import combinations
from pathlib import Path

from corpora.lint_corpus.manifest import BUILD, manifest
from corpora.packages import Split

LABELS = Path(__file__).with_suffix(".csv")
RELEASES = BUILD / "releases"


@dataclass(frozen=True)
class Bug:
    package: str
    path: Path
    line: int
    column: int
    """In characters from 1: of the wrong name, or of the first of two swapped arguments."""
    code: str
    wrong: str
    right: str
    """For a swap, `wrong` is the text of the first argument and `right` that of the second."""


def labels() -> list[dict[str, str]]:
    with LABELS.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def release_folder(package: str, version: str) -> Path:
    return RELEASES / f"{package}-{version}"


def release_root(bug: Bug) -> Path:
    """The folder that a real bug's release is imported from."""
    return RELEASES / bug.path.relative_to(RELEASES).parts[0]


def real_bugs(split: Split) -> list[Bug]:
    return [
        Bug(
            row["package"],
            release_folder(row["package"], row["version"]) / row["path"],
            int(row["line"]),
            int(row["column"]),
            row["code"],
            row["wrong"],
            row["right"],
        )
        for row in labels()
        if manifest()[row["package"]].split == split
    ]


def repaired(bug: Bug) -> str:
    """The text of the bug's file with that bug alone fixed."""
    source = decode_source(bug.path.read_bytes())
    lines = source.split("\n")
    edits = [(bug.line, bug.column - 1, bug.wrong, bug.right)]
    if bug.code == "HG103":
        edits.insert(0, (*_second_argument(bug, source), bug.right, bug.wrong))
    for number, start, old, new in edits:
        line = lines[number - 1]
        if not line.startswith(old, start):
            raise ValueError(f"{bug.path}:{number}:{start + 1} does not hold `{old}`")
        lines[number - 1] = line[:start] + new + line[start + len(old) :]
    return "\n".join(lines)


def _second_argument(bug: Bug, source: str) -> tuple[int, int]:
    lines = source.split("\n")

    def place(node: ast.expr) -> tuple[int, int]:
        return node.lineno, len(lines[node.lineno - 1].encode()[: node.col_offset].decode())

    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source)
    for call in ast.walk(tree):
        if isinstance(call, ast.Call) and call.lineno <= bug.line <= (call.end_lineno or 0):
            for first, second in combinations([*call.args, *(k.value for k in call.keywords)], 2):
                if place(first) == (bug.line, bug.column - 1) and (
                    ast.get_source_segment(source, second) == bug.right
                ):
                    return place(second)
    raise ValueError(f"{bug.path}:{bug.line}: no call passes `{bug.wrong}` before `{bug.right}`")
