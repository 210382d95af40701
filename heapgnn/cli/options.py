"""The options that commands share, and the delivery of a report that they control."""

import os
import shutil
import sys
from pathlib import Path
from typing import Annotated, TextIO

import typer

from ggsnn.files import replacing
from heapgnn.errors import HeapgnnError
from heapgnn.report.formats import Format, View, render
from heapgnn.report.records import Report


def _writable(path: Path | None) -> Path | None:
    """Refuse before the work starts, so that no result is lost at its end."""
    if path is None:
        return None
    if path.suffix in (".py", ".heap"):
        raise HeapgnnError(f"{path}: a report is not written over a {path.suffix} file")
    if not path.parent.is_dir():
        raise HeapgnnError(f"{path}: the folder {path.parent} does not exist")
    return path


FormatOption = Annotated[Format, typer.Option("--format", help="How to write the report.")]
OutputOption = Annotated[
    Path | None,
    typer.Option(
        "--output",
        metavar="FILE",
        dir_okay=False,
        readable=False,
        callback=_writable,
        help="Write the report to this file.",
    ),
]
TraceOption = Annotated[
    bool, typer.Option("--trace", help="Show each step of the network, with its probability.")
]
SelectOption = Annotated[
    str | None,
    typer.Option("--select", metavar="CODES", help="Report only these rules, such as HG101,HG2."),
]
ExtendSelectOption = Annotated[
    str | None, typer.Option("--extend-select", metavar="CODES", help="Report these rules too.")
]
IgnoreOption = Annotated[
    str | None, typer.Option("--ignore", metavar="CODES", help="Do not report these rules.")
]
ConfidenceOption = Annotated[
    float | None,
    typer.Option(
        "--min-confidence",
        metavar="P",
        help="Report lint findings from this confidence up, between 0 and 1.",
        show_default="each rule's own",
    ),
]
BaselineOption = Annotated[
    Path | None,
    typer.Option(
        "--baseline",
        metavar="FILE",
        dir_okay=False,
        help="Do not report the findings in this file.",
        show_default="heapgnn-baseline.json",
    ),
]
WriteBaselineOption = Annotated[
    bool, typer.Option("--write-baseline", help="Accept the present findings into the baseline.")
]


def view_for(output: Path | None, stream: TextIO, *, trace: bool = False) -> View:
    terminal = output is None and stream.isatty()
    forced = output is None and bool(os.environ.get("FORCE_COLOR"))
    colour = (terminal or forced) and not os.environ.get("NO_COLOR")
    return View(trace, colour, shutil.get_terminal_size().columns if terminal else 120)


def emit(text: str, output: Path | None, stream: TextIO) -> None:
    if output is None:
        # An old console or a C locale cannot show arrows: spell them out and carry on.
        if not "│".encode(stream.encoding, "ignore"):
            text = text.replace("│", "|")  # spelled out, it would shift a code frame's lines apart
        text = text.encode(stream.encoding, "backslashreplace").decode(stream.encoding)
        # Under PYTHONUNBUFFERED a write may stop short in silence, and only the next one fails.
        stream.writelines([text[:-1], text[-1:]])
        stream.flush()
        return
    try:
        with replacing(output) as scratch:
            scratch.write_text(text, encoding="utf-8", errors="backslashreplace")
    except OSError as error:
        raise HeapgnnError(f"{output} cannot be written: {error.strerror}") from error


def deliver(
    report: Report,
    form: Format,
    output: Path | None,
    *,
    trace: bool = False,
    stream: TextIO | None = None,
) -> None:
    """Write the report to `output`, or else to `stream`, which is stdout unless given."""
    stream = stream or sys.stdout
    emit(render(report, form, view_for(output, stream, trace=trace)), output, stream)
