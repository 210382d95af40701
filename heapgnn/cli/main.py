"""The `heapgnn` command: registers the subcommands, and turns failures into exit codes."""

import contextlib
import os
import sys
from typing import Annotated, NoReturn

import typer

from heapgnn import __version__
from heapgnn.cli import analyze, babi, diff, explain, graph, run
from heapgnn.errors import HeapgnnError
from heapgnn.report.wording import printable

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("analyze")(analyze.command)
app.command("run", **run.REGISTRATION)(run.command)
app.command("diff")(diff.command)
app.command("graph")(graph.command)
app.command("explain")(explain.command)
app.command("babi")(babi.command)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"heapgnn {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Find the linked data structures in a Python program, and the places where they break."""


def main() -> None:
    try:
        app(prog_name="heapgnn")
    except HeapgnnError as error:
        _fail(str(error))
    except OSError as error:
        _fail(": ".join(map(str, filter(None, (error.filename, error.strerror or error)))))
    except MemoryError:
        _fail("out of memory")
    except Exception as error:
        # Python's own exit code for this is 1, which would pass for findings.
        if os.environ.get("HEAPGNN_DEBUG"):
            sys.excepthook(type(error), error, error.__traceback__)
        _fail(f"internal error: {error!r} (set HEAPGNN_DEBUG=1 to see the traceback)")


def _fail(message: str) -> NoReturn:
    print(f"heapgnn: {printable(message)}", file=sys.stderr)
    try:
        sys.stdout.flush()
    except OSError:  # it would fail again at exit, and change the code to 120
        with contextlib.suppress(OSError):
            sys.stdout.close()
    sys.exit(2)
