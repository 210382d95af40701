"""`heapgnn analyze`"""

import shlex
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from extractors.source.collector import collecting_rarely
from heapgnn.cli.options import (
    ConfidenceOption,
    FormatOption,
    IgnoreOption,
    OutputOption,
    SelectOption,
    TraceOption,
    deliver,
)
from heapgnn.cli.progress import progress
from heapgnn.project.discovery import discover
from heapgnn.project.screening import Screen
from heapgnn.report.formats import Format
from heapgnn.report.paths import shown
from heapgnn.report.records import FileError, Finding, Report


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
    select: SelectOption = None,
    ignore: IgnoreOption = None,
    min_confidence: ConfidenceOption = None,
) -> None:
    """Name the data structures and likely bugs in source or in a saved heap. Nothing is run."""
    screen = Screen(select, ignore, min_confidence=min_confidence)
    files, unlisted = discover(paths)
    heaps = [file for file in files if file.suffix == ".heap"]
    sources = [file for file in files if file.suffix != ".heap"]
    report, has_failed = Report(), False
    if sources:
        with collecting_rarely():
            report, has_failed = _analyze_sources(sources, screen)
    elif not heaps:
        report.notes.append("No Python files were found there.")
    for heap in heaps:
        _add_heap(report, heap)
    report.errors += unlisted
    screen.apply(report)
    deliver(report, form, output, trace=trace)
    raise typer.Exit(2 if has_failed else bool(report.errors))


def _analyze_sources(files: Sequence[Path], screen: Screen) -> tuple[Report, bool]:
    """The report, and whether heapgnn itself failed on any file."""
    from heapgnn.lint.examiner import Examiner
    from heapgnn.lint.outcome import Job
    from heapgnn.source_shapes.analysis import analyze_sources

    examiner = Examiner()
    work = [Job(str(file), screen.thresholds(file)) for file in files]
    findings: list[Finding] = []
    errors: list[FileError] = []
    has_failed = False

    def linted(advance: Callable[[], None]) -> Iterator[Path]:
        """Both analyses take each file in turn, so that it is parsed once."""
        nonlocal has_failed
        for job in work:
            outcome = examiner.examine(job)
            findings.extend(outcome.findings)
            has_failed |= outcome.consulted is None
            if outcome.error:
                errors.append(outcome.error)
            else:
                yield Path(job.path)
            advance()

    with progress("Analysing", len(files)) as advance:
        report = analyze_sources(linted(advance), project=examiner.project)
    has_failed |= bool(report.errors)  # It was given only files that parse.
    report.findings += findings
    report.errors += errors
    if report.structures:
        program = shlex.quote(shown(files[0])) if len(files) == 1 else "-m pytest"
        report.notes.append(f"To prove them, run code that builds them: heapgnn run {program}")
    return report, has_failed


def _add_heap(report: Report, path: Path) -> None:
    from heapgnn.memory.analysis import analyze_heap

    found = analyze_heap(path)
    report.structures += found.structures
    report.findings += found.findings
    report.notes += found.notes
    report.heaps += found.heaps
