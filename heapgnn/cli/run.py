"""`heapgnn run`: run a program, prove its structures and report the calls that break them."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from heapgnn.cli.options import (
    BaselineOption,
    FormatOption,
    IgnoreOption,
    OutputOption,
    SelectOption,
    TraceOption,
    WriteBaselineOption,
    deliver,
)
from heapgnn.errors import HeapgnnError
from heapgnn.report.formats import Format


class _RunCommand(typer.core.TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """As with `python`, everything from `-m` or the script on belongs to the program."""
        valued = {
            name
            for parameter in self.params
            for name in parameter.opts
            if not getattr(parameter, "is_flag", True)
        }
        index = 0
        while index < len(args) and args[index].startswith("-") and args[index] != "--":
            if args[index].startswith("-m"):
                module = [args[index][2:]] if args[index] != "-m" else []
                args = [*args[:index], "--", "-m", *module, *args[index + 1 :]]
                break
            index += 1 + (args[index] in valued)
        return super().parse_args(ctx, args)


REGISTRATION: dict[str, Any] = {
    "cls": _RunCommand,
    "context_settings": {"allow_interspersed_args": False},
}


def command(
    arguments: Annotated[
        list[str],
        typer.Argument(
            metavar="(SCRIPT | -m MODULE) [ARG]...", help="What you would write after `python`."
        ),
    ],
    python: Annotated[
        str | None,
        typer.Option(metavar="EXE", help="The interpreter to use.", show_default="python"),
    ] = None,
    source: Annotated[
        list[str] | None,
        typer.Option(metavar="PKG", help="Watch this installed package too. May be repeated."),
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE.heap", readable=False, help="Save the whole heap when the program ends."
        ),
    ] = None,
    every: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help="With --save, also save FILE.001.heap and so on."),
    ] = None,
    at: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FILE:LINE",
            help="Find the formula that holds whenever this line runs. May be repeated.",
        ),
    ] = None,
    form: FormatOption = Format.TEXT,
    output: OutputOption = None,
    trace: TraceOption = False,
    select: SelectOption = None,
    ignore: IgnoreOption = None,
    baseline: BaselineOption = None,
    write_baseline: WriteBaselineOption = False,
) -> None:
    """Run a program, prove its structures and report the calls that break them."""
    from heapgnn.invariants.places import places_of
    from heapgnn.memory.saving import add_saved_heap, probe_settings
    from heapgnn.project.screening import Screen
    from heapgnn.run.process import Program, Running

    if arguments == ["-m"]:
        raise HeapgnnError("-m needs the name of a module")
    screen = Screen(select, ignore, baseline, write_baseline)
    sources = tuple(name for names in source or () for name in names.split(",") if name)
    extras = probe_settings(save, every)
    if places := places_of(at or []):
        extras["at"] = [(place.path, place.line) for place in places]
    with Running(Program(tuple(arguments), python, sources, extras=extras)) as running:
        # Imported while the program starts.
        from heapgnn.run.analysis import recording_of, report_on

        recording = recording_of(running)
    if recording.started:
        report = report_on(recording)
        if places:
            from heapgnn.invariants.analysis import invariant_at

            report.invariants = [invariant_at(place, recording) for place in places]
        is_saved = save is None or add_saved_heap(report, save, recording)
        screen.apply(report)
        deliver(report, form, output, trace=trace, stream=sys.stderr)
        is_whole = is_saved and not recording.failure
        raise typer.Exit(recording.exit_code or (bool(report.findings) if is_whole else 2))
    if recording.failure:
        raise HeapgnnError(f"the program ran unwatched: {recording.failure}")
    raise typer.Exit(recording.exit_code or 2)
