"""`heapgnn diff`"""

import re
from pathlib import Path
from typing import Annotated

import typer

from heapgnn.cli.options import OutputOption, deliver
from heapgnn.errors import HeapgnnError
from heapgnn.report.formats import Format
from heapgnn.report.memory_wording import nested_changes
from heapgnn.report.records import Comparison
from heapgnn.report.wording import in_bytes

_SIZE = re.compile(r"(\d+\.?\d*|\.\d+) *(?:([kmgt])(i?))?b?", re.IGNORECASE | re.ASCII)
_FORMATS = (Format.TEXT, Format.JSON, Format.HTML)


def command(
    old: Annotated[Path, typer.Argument(metavar="OLD.heap", readable=False, help="The earlier.")],
    new: Annotated[Path, typer.Argument(metavar="NEW.heap", readable=False, help="The later.")],
    fail_over: Annotated[
        str | None,
        typer.Option(
            metavar="SIZE", help="Exit 1 if the heap or one part grew by more, such as 10MB."
        ),
    ] = None,
    form: Annotated[
        Format,
        typer.Option("--format", metavar="[text|json|html]", help="How to write the report."),
    ] = Format.TEXT,
    output: OutputOption = None,
) -> None:
    """Say what grew between two snapshots, and what holds it."""
    if form not in _FORMATS:
        raise HeapgnnError(f"--format {form}: a comparison is written as text, json or html")
    limit = None if fail_over is None else _parse_size(fail_over)
    from heapgnn.memory.growth import compare

    report = compare(old, new)
    assert report.comparison
    excess = None if limit is None else _excess(report.comparison, limit)
    if excess:
        report.notes.append(f"{excess}, which is over the limit of {fail_over}.")
    deliver(report, form, output)
    if excess:
        raise typer.Exit(1)


def _parse_size(text: str) -> float:
    match = _SIZE.fullmatch(text.strip())
    if not match:
        raise HeapgnnError(f"--fail-over {text}: expected a size, such as 500kB, 10MB or 1GiB")
    number, prefix, binary = match.groups()
    unit: int = (1024 if binary else 1000) ** ("kmgt".index(prefix.lower()) + 1 if prefix else 0)
    return float(number) * unit


def _excess(comparison: Comparison, limit: float) -> str | None:
    """A leak counts even where something else was freed meanwhile."""
    growths = [
        (change.part.root, max(change.growth, change.own_growth))
        for _, change in nested_changes(comparison.changes)
    ]
    for name, growth in (*growths, ("The heap", comparison.growth)):
        if growth > limit:
            return f"{name} grew by {in_bytes(growth)}"
    return None
