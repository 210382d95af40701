"""Small programs in many styles, each sound as it stands, with the slips that people make marked.

A file of corpora/workloads/slips/ is shared code, then drivers that each start with `# case NAME`.
`# slip NAME: TEXT` after a line gives what that line becomes in the case's faulty version.
"""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

from corpora.labels import WORKLOADS
from corpora.mutants.edits import functions


@dataclass(frozen=True)
class Case:
    """One whole program. `at_fault` has the functions with a slip, and is empty if it is sound."""

    name: str
    source: str
    at_fault: frozenset[str] = frozenset()


def cases() -> Iterator[Case]:
    for path in sorted((WORKLOADS / "slips").glob("*.py")):
        shared, *parts = re.split(r"(?m)^ *# case (\w+)\n", path.read_text(encoding="utf-8"))
        for name, driver in zip(parts[::2], parts[1::2], strict=True):
            yield Case(f"{path.stem}:{name}", shared + driver)
            lines, slipped = shared.split("\n"), []
            for index, line in enumerate(lines):
                code, *slips = line.split("  # slip ")
                if text := dict(slip.split(": ", 1) for slip in slips).get(name):
                    lines[index] = code.removesuffix(code.lstrip()) + text
                    slipped.append(index + 1)
            if slipped:
                source = "\n".join(lines) + driver
                at_fault = frozenset(
                    function
                    for function, node in functions(ast.parse(source))
                    if any(node.lineno <= line <= (node.end_lineno or 0) for line in slipped)
                )
                yield Case(f"{path.stem}:{name}:slip", source, at_fault)
