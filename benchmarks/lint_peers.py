"""The share of one-token bugs that ruff, pylint and mypy each find.

python -m benchmarks.lint_peers [--split test]

A peer finds a bug if one of its messages goes away when that bug alone is repaired.
Each file is checked apart from its package. For injected bugs, call `table(bugs)`.
"""

import argparse
import re
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from importlib.util import decode_source
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from corpora.lint_corpus.fixes import Bug, real_bugs, repaired
from corpora.lint_corpus.mining.functions import enclosing
from corpora.packages import SPLITS

_PYLINT_WARNINGS = (
    "unused-variable,unused-argument,possibly-unused-variable,undefined-loop-variable,"
    "cell-var-from-loop,arguments-out-of-order,self-assigning-variable,comparison-with-itself,"
    "duplicate-key,duplicate-value,redeclared-assigned-name,redefined-argument-from-local,"
    "self-cls-assignment,attribute-defined-outside-init"
)
PEERS = {
    "ruff": "check --isolated --no-cache --output-format=concise --select=F,B,ARG,PLE,PLW",
    "pylint": f"--rcfile= --persistent=n --disable=all --enable=E,{_PYLINT_WARNINGS} "
    "--disable=import-error,no-name-in-module,relative-beyond-top-level "
    "--msg-template={path}:{line}:{column}:{symbol}",
    "mypy": "--config-file= --no-incremental --cache-dir=/dev/null --no-site-packages "
    "--follow-imports=skip --ignore-missing-imports --check-untyped-defs --warn-unreachable "
    "--enable-error-code=possibly-undefined",
}
_MESSAGE = {
    "ruff": re.compile(r"bug_(\d+)\.py:(\d+):\d+: ([\w-]+)"),
    "pylint": re.compile(r"bug_(\d+)\.py:(\d+):\d+:([\w-]+)"),
    "mypy": re.compile(r"bug_(\d+)\.py:(\d+): error: .*?(?:\[([\w-]+)\])?$", re.M),
}
_PACKAGE = Path(*["subject"] * 8)
"""Deep enough for any relative import, since mypy stops at one that leaves the package."""

Messages = Counter[tuple[int, str]]
"""By line and kind. The text is left out: a message that only quotes another name has stayed."""


class Verdict(NamedTuple):
    on_line: bool
    in_function: bool
    """This also credits a hint elsewhere, such as an argument that the bug leaves unused."""


def verdicts(peer: str, bugs: Sequence[Bug]) -> list[Verdict]:
    before = _messages(
        peer, {n: decode_source(bug.path.read_bytes()) for n, bug in enumerate(bugs)}
    )
    near = {n: _in_function(before[n], bug) for n, bug in enumerate(bugs)}
    after = _messages(peer, {n: repaired(bug) for n, bug in enumerate(bugs) if near[n]})
    cured = ({line for line, _ in near[n] - after[n]} for n in range(len(bugs)))
    return [Verdict(bug.line in lines, bool(lines)) for bug, lines in zip(bugs, cured, strict=True)]


def table(bugs: Sequence[Bug]) -> str:
    found = {peer: verdicts(peer, bugs) for peer in PEERS}
    found["any of them"] = [
        Verdict(*map(any, zip(*each, strict=True))) for each in zip(*found.values(), strict=True)
    ]
    totals = Counter(bug.code for bug in bugs)
    rules = sorted(totals)
    rows = [[f"Of {len(bugs)} bugs", "On the line", *rules, "Anywhere in the function"]]
    rows.append(["---"] * len(rows[0]))
    for peer, each in found.items():
        hits = Counter(bug.code for bug, one in zip(bugs, each, strict=True) if one.on_line)
        counts = hits.total(), sum(one.in_function for one in each)
        on_line, in_function = (f"{count} ({count / len(bugs):.1%})" for count in counts)
        rows.append([peer, on_line, *(f"{hits[r]} of {totals[r]}" for r in rules), in_function])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _in_function(messages: Messages, bug: Bug) -> Messages:
    function = enclosing(bug.path.read_bytes(), bug.line)
    first, length = (function.tree.lineno, len(function.source)) if function else (bug.line, 1)
    return Counter({key: n for key, n in messages.items() if first <= key[0] < first + length})


def _messages(peer: str, sources: Mapping[int, str]) -> defaultdict[int, Messages]:
    messages: defaultdict[int, Messages] = defaultdict(Counter)
    if not sources:
        return messages
    with TemporaryDirectory() as folder:
        package = Path(folder, _PACKAGE)
        package.mkdir(parents=True)
        for level in (_PACKAGE, *_PACKAGE.parents[:-1]):
            Path(folder, level, "__init__.py").touch()
        for n, source in sources.items():
            # The copy is UTF-8, whatever the coding cookie of the original says.
            text = re.sub(r"\A((?:.*\n)??[ \t]*#.*?)coding", r"\1", source)
            (package / f"bug_{n}.py").write_text(text, encoding="utf-8")
        command = [sys.executable, "-m", peer, *PEERS[peer].split(), _PACKAGE.parts[0]]
        run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    for number, line, kind in _MESSAGE[peer].findall(run.stdout):
        messages[int(number)][int(line), kind] += 1
    if peer == "mypy" and run.returncode == 2 and messages:
        # A file that mypy refuses stops the whole run. The others must still get their turn.
        print(f"mypy refused {len(messages)} of {len(sources)} files", file=sys.stderr)
        return _messages(peer, {n: text for n, text in sources.items() if n not in messages})
    if run.returncode and not messages:
        raise RuntimeError(f"{peer} failed: {run.stderr or run.stdout}")
    return messages


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=SPLITS, default="test")
    print(table(real_bugs(parser.parse_args().split)))
