"""`heapgnn babi`: the engine on the tasks of its paper."""

import os
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from babi.catalogue import MODELS
from babi.errors import BabiError
from heapgnn.cli.options import OutputOption, emit
from heapgnn.errors import HeapgnnError

_TRAINING = "Training (each of these trains from scratch)"
_DOWNLOADING = "The official archive"
_MOST_DEFAULT_JOBS = 4  # each process loads its own torch


class TableFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def _training(name: str, metavar: str | None, text: str, **limits: int) -> object:
    return typer.Option(name, metavar=metavar, help=text, rich_help_panel=_TRAINING, **limits)  # type: ignore[call-overload]


def _downloading(name: str, metavar: str | None, text: str) -> object:
    return typer.Option(name, metavar=metavar, help=text, rich_help_panel=_DOWNLOADING)


def command(
    tasks: Annotated[
        str | None, typer.Option(metavar="LIST", help="Only these tasks, such as 4,19,eulerian.")
    ] = None,
    seed: Annotated[
        int, typer.Option(metavar="N", min=0, max=2**32, help="Seeds the stories and the training.")
    ] = 0,
    form: Annotated[
        TableFormat, typer.Option("--format", help="How to write the results.")
    ] = TableFormat.TEXT,
    output: OutputOption = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Train this many models at once.")
    ] = None,
    train: Annotated[bool, _training("--train", None, "Train on generated stories.")] = False,
    data: Annotated[
        Path | None,
        _training("--data", "DIR", "Use the symbolic folds, eval stories or official files here."),
    ] = None,
    train_size: Annotated[
        str | None, _training("--train-size", "N[,N]", "Stories to train on; questions for text.")
    ] = None,
    folds: Annotated[
        int | None, _training("--folds", "N", "Average over this many folds.", min=1, max=100)
    ] = None,
    model: Annotated[
        str | None, _training("--model", "LIST", f"One or more of {', '.join(MODELS)}.")
    ] = None,
    paper: Annotated[bool, _training("--paper", None, "Use the paper's configuration.")] = False,
    plot: Annotated[
        Path | None,
        _training("--plot", "FILE", "Draw accuracy against training size, as PNG, SVG or PDF."),
    ] = None,
    download: Annotated[
        bool,
        _downloading(
            "--download",
            None,
            "Fetch the 20 text tasks into --data, or else babi-data. With --train, run them too.",
        ),
    ] = False,
    url: Annotated[str | None, _downloading("--url", "URL", "Fetch from this mirror.")] = None,
    sha256: Annotated[
        str | None, _downloading("--sha256", "HEX", "The checksum of a repacked archive.")
    ] = None,
) -> None:
    """Check the engine on bAbI and two graph tasks, beside the published figures.

    With no options, scores the shipped models on fresh stories. Exits 1 on a missed pass mark.
    """
    from babi import plan, runs, shipped, table
    from babi.plot import check_plottable, draw

    if (url or sha256) and not download:
        raise HeapgnnError("--url and --sha256 go with --download")
    names, models, sizes = _listed("--tasks", tasks), _listed("--model", model), _sizes(train_size)
    trains = bool(train or sizes or folds or models or paper or plot)
    try:
        if download:
            data = _download(data or Path("babi-data"), url, sha256)
            if not trains and not names:
                _tell(f"Train on them with: heapgnn babi --data {data}")
                return
        if trains or data:
            if plot:
                check_plottable(plot)
            planned = plan.plan(
                plan.Request(
                    tasks=names,
                    models=models,
                    sizes=sizes,
                    folds=folds,
                    data=data,
                    paper=paper,
                    curve=plot is not None,
                    seed=seed,
                )
            )
            runs.check_trainable()
            _tell(f"Training from scratch on {data or 'generated stories'}")
            jobs = jobs or min(os.cpu_count() or 1, _MOST_DEFAULT_JOBS)
            results = runs.carry_out(planned, jobs, _tell)
        else:
            results = [shipped.score(task, seed) for task in plan.generated_tasks(names)]
        render = table.as_json if form is TableFormat.JSON else table.as_text
        emit(render(results), output, sys.stdout)
        if plot:
            draw(results, plot)
    except BabiError as error:
        raise HeapgnnError(str(error)) from error
    if any(result.missed for result in results):
        raise typer.Exit(1)


def _listed(option: str, text: str | None) -> list[str]:
    items = (text or "").replace(",", " ").split()
    if text is not None and not items:
        raise HeapgnnError(f"{option} is empty")
    return items


def _sizes(text: str | None) -> list[int]:
    sizes = _listed("--train-size", text)
    if not all(size.isdecimal() and int(size) > 0 for size in sizes):
        raise HeapgnnError(f"--train-size takes numbers from 1 up, such as 10,50, not {text!r}")
    return [int(size) for size in sizes]


def _download(folder: Path, url: str | None, sha256: str | None) -> Path:
    from babi import download

    url = url or download.URL
    _tell(f"Downloading {url}")
    unpacked = download.download(folder, url, sha256 or download.SHA256)
    _tell(f"The checksum matches. The tasks are in {unpacked}")
    return unpacked


def _tell(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
