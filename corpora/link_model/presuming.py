"""Further mutants for training alone, which are never run.

Most real teaching code has no workload, and its commonest bug is a forgotten special case, which
no edit of one store makes.
"""

import ast
from collections.abc import Collection, Iterator

from corpora.link_model.proving import Mutant
from corpora.mutants.edits import Edit, edits
from extractors.source.parsing.text import Text

_LONGEST_CASE = 5  # statements


def presumed(text: Text, links: Collection[str]) -> Iterator[Mutant]:
    """Each link store dropped, and each short branch that has one."""
    drops = {
        edit.line: edit
        for edit in edits(text.data, links)
        if edit.operator == "drop" and not edit.function.endswith("__init__")
    }
    for edit in (*drops.values(), *_special_cases(text, drops)):
        yield Mutant("", edit, "presumed", ())


def _special_cases(text: Text, drops: dict[int, Edit]) -> Iterator[Edit]:
    for node in ast.walk(ast.parse(text.data)):
        if isinstance(node, ast.If) and len(node.body) <= _LONGEST_CASE:
            last = node.body[-1]
            if store := next((drops[s.lineno] for s in node.body if s.lineno in drops), None):
                start = text.offset(node.lineno, node.col_offset)
                end = text.offset(last.end_lineno or 0, last.end_col_offset or 0)
                keyword = "elif" if text.data.startswith(b"elif", start) else "if"
                yield Edit(
                    "drop", store.function, node.lineno, start, end, f"{keyword} False: pass"
                )
