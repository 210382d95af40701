"""The `heapgnn` command: registers the subcommands, and turns failures into exit codes."""

import contextlib
import os
import sys
from importlib import import_module
from typing import Annotated, Any, NoReturn

import typer

from heapgnn import __version__
from heapgnn.errors import HeapgnnError, internal_error, interrupted, say
from heapgnn.report.wording import printable

_COMMANDS = ("analyze", "lint", "run", "diff", "graph", "explain", "babi")


class _Commands(typer.core.TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Load only the command that is named. Each is a module here, with a `command`."""
        for name in args[:1] if args and args[0] in _COMMANDS else _COMMANDS:
            module, single = import_module(f"heapgnn.cli.{name}"), typer.Typer(add_completion=False)
            single.command(name, **getattr(module, "REGISTRATION", {}))(module.command)
            self.add_command(typer.main.get_command(single))
        return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:  # typer would exit without a word
            interrupted()


app = typer.Typer(
    cls=_Commands,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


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
    if sys.stdout is None:  # it was closed, so a write must fail as it does in other programs
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    try:
        app(prog_name="heapgnn")
    except HeapgnnError as error:
        _fail(str(error))
    except OSError as error:
        _fail(": ".join(map(str, filter(None, (error.filename, error.strerror or error)))))
    except Exception as error:
        # Python's own exit code for this is 1, which would pass for findings.
        _fail(internal_error(error))


def _fail(message: str) -> NoReturn:
    say(printable(message))
    try:
        sys.stdout.flush()
    except OSError:  # it would fail again at exit, and change the code to 120
        with contextlib.suppress(OSError):
            sys.stdout.close()
    sys.exit(2)
