"""`heapgnn analyze`"""

import shlex
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

import typer

from heapgnn.cli.options import FormatOption, OutputOption, TraceOption, deliver
from heapgnn.project.discovery import discover
from heapgnn.report.formats import Format
from heapgnn.report.paths import shown
from heapgnn.report.records import Report

_FILES_WORTH_A_BAR = 20


def command(
    paths: Annotated[
        list[Path],
        typer.Argument(
            metavar="PATH...", readable=False, help="Python files, folders and .heap files."
        ),
    ],
    form: FormatOption = Format.TEXT,
    output: OutputOption = None,
    trace: TraceOption = False,
) -> None:
    """Name the data structures in Python source or in a saved heap. Nothing is run."""
    files, unlisted = discover(paths)
    heaps = [file for file in files if file.suffix == ".heap"]
    sources = [file for file in files if file.suffix != ".heap"]
    report = _analyze_sources(sources) if sources or not heaps else Report()
    for heap in heaps:
        _add_heap(report, heap)
    report.errors += unlisted
    deliver(report, form, output, trace=trace)
    if report.errors:
        raise typer.Exit(1)


def _analyze_sources(files: Sequence[Path]) -> Report:
    if not files:
        return Report(notes=["No Python files were found there."])
    from heapgnn.source_shapes.analysis import analyze_sources

    report = analyze_sources(_with_progress(files))
    if report.structures:
        program = shlex.quote(shown(files[0])) if len(files) == 1 else "-m pytest"
        report.notes.append(f"To prove them, run code that builds them: heapgnn run {program}")
    return report


def _add_heap(report: Report, path: Path) -> None:
    from heapgnn.memory.analysis import analyze_heap

    found = analyze_heap(path)
    report.structures += found.structures
    report.findings += found.findings
    report.notes += found.notes
    report.heaps += found.heaps


def _with_progress(files: Sequence[Path]) -> Iterable[Path]:
    if len(files) < _FILES_WORTH_A_BAR or not sys.stderr.isatty():
        return files
    from rich.console import Console
    from rich.progress import track

    return track(files, "Analysing", console=Console(stderr=True), transient=True)
