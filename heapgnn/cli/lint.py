"""`heapgnn lint`"""

import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from extractors.source.parsing.text import MAX_BYTES, read_source
from heapgnn.cli.options import (
    BaselineOption,
    ConfidenceOption,
    ExtendSelectOption,
    FormatOption,
    IgnoreOption,
    OutputOption,
    SelectOption,
    TraceOption,
    WriteBaselineOption,
    deliver,
)
from heapgnn.cli.progress import progress
from heapgnn.errors import HeapgnnError, say
from heapgnn.lint.cache import Cache
from heapgnn.lint.outcome import Job
from heapgnn.lint.runner import outcomes
from heapgnn.project.discovery import discover
from heapgnn.project.screening import Screen
from heapgnn.project.settings import Project
from heapgnn.report.formats import Format
from heapgnn.report.paths import shown
from heapgnn.report.records import Report
from heapgnn.report.sources import Sources, text_of

_STDIN = Path("-")


def command(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[PATH]...",
            readable=False,
            help="Python files and folders, or - for standard input.",
            show_default="the working directory",
        ),
    ] = None,
    form: FormatOption = Format.TEXT,
    output: OutputOption = None,
    trace: TraceOption = False,
    select: SelectOption = None,
    extend_select: ExtendSelectOption = None,
    ignore: IgnoreOption = None,
    min_confidence: ConfidenceOption = None,
    since: Annotated[
        str | None,
        typer.Option(metavar="REV", help="Report only lines changed since this git revision."),
    ] = None,
    baseline: BaselineOption = None,
    write_baseline: WriteBaselineOption = False,
    exit_zero: Annotated[
        bool, typer.Option("--exit-zero", help="Report as advice: warnings that fail nothing.")
    ] = False,
    force_exclude: Annotated[
        bool, typer.Option("--force-exclude", help="Pass over excluded files even when named.")
    ] = False,
    stdin_filename: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="The file that standard input holds."),
    ] = None,
    jobs: Annotated[
        int | None,
        typer.Option(
            "--jobs", "-j", metavar="N", min=1, help="Processes to use.", show_default="as needed"
        ),
    ] = None,
    no_cache: Annotated[
        bool, typer.Option("--no-cache", help="Neither read nor write the cache.")
    ] = False,
    cache_dir: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            readable=False,
            envvar="HEAPGNN_CACHE_DIR",
            help="Where to keep the cache.",
            show_default=".heapgnn_cache",
        ),
    ] = None,
) -> None:
    """Find wrong variables, wrong attributes, swapped arguments and missing link updates."""
    screen = Screen(select, ignore, baseline, write_baseline, extend_select, min_confidence)
    report = Report(is_about_structures=False, is_advisory=exit_zero)
    if stdin_filename or _STDIN in (paths or ()):
        if paths and paths != [_STDIN]:
            raise HeapgnnError("standard input cannot be linted together with other paths")
        paths = [stdin_filename or _STDIN]
        files, unsaved = _standard_input(paths[0], force_exclude)
    else:
        paths = paths or [Path()]
        files, report.errors = discover(paths, force_exclude=force_exclude)
        # A pipe, as from `<(git show …)`, can be read only once.
        unsaved = {str(file): read_source(file) for file in files if _is_pipe(file)}
        if not files and not report.errors and not force_exclude:
            say("warning: no Python files were found")
    report.unsaved = {path: text_of(raw) for path, raw in unsaved.items()}
    changes = None
    if since is not None:
        from heapgnn.project.changes import Changes

        changes = Changes(since, paths[0], Sources(report.unsaved), unsaved)
        files = [file for file in files if changes.touches_file(str(file))]
    work = [Job(str(file), screen.thresholds(file)) for file in files]
    if work and not any(job.least for job in work) and not force_exclude:
        say("warning: no lint rule is selected for these files, so only their syntax is checked")
    folder = None if no_cache else cache_dir or Project().settings(Path.cwd()).cache_dir
    has_failed = _lint(work, unsaved, folder, jobs, report)
    if changes:
        # Old lines come first, so that a new copy of one cannot use up its entry in the baseline.
        report.findings.sort(key=changes.touches)
    screen.apply(report)
    if changes:
        report.findings = list(filter(changes.touches, report.findings))
    deliver(report, form, output, trace=trace)
    raise typer.Exit(2 if has_failed else bool(report.findings or report.errors) and not exit_zero)


def _standard_input(name: Path, force_exclude: bool) -> tuple[list[Path], dict[str, bytes]]:
    if sys.stdin is None:
        raise HeapgnnError("standard input is closed")
    path, raw = Path(os.path.abspath(name)), sys.stdin.buffer.read(MAX_BYTES + 1)
    is_excluded = force_exclude and Project().settings(path.parent).excludes_named(path)
    return [] if is_excluded else [path], {str(path): raw}


def _is_pipe(path: Path) -> bool:
    return os.access(path, os.R_OK) and path.is_fifo()


def _lint(
    work: Sequence[Job],
    unsaved: Mapping[str, bytes],
    cache_folder: Path | None,
    processes: int | None,
    report: Report,
) -> bool:
    """Fill in the report, and say whether heapgnn itself failed on any file."""
    cache = Cache(cache_folder) if cache_folder else None
    has_failed = False
    report.counts["files"] = 0
    with (
        progress("Linting", len(work)) as advance,
        closing(outcomes(work, unsaved, cache, processes)) as results,
    ):
        for outcome in results:
            report.findings += outcome.findings
            report.errors += filter(None, [outcome.error])
            report.counts["files"] += outcome.error is None
            has_failed |= outcome.consulted is None
            advance()
    if cache_folder and cache and cache.trouble:
        say(f"warning: the cache in {shown(cache_folder)} cannot be written: {cache.trouble}")
    report.findings.sort(key=lambda finding: (finding.path, finding.line, finding.column))
    return has_failed
