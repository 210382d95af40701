"""Results as a table for people, or as JSON."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from babi.results import Result

_HEADINGS = ("Task", "Model", "Size", "Accuracy %", "Published", "Parameters", "Seconds")
_NAMES = 2  # the columns that are aligned left


def as_json(results: Sequence[Result]) -> str:
    rows = [asdict(result) | {"seconds": round(result.seconds, 2)} for result in results]
    return json.dumps({"format": 1, "results": rows}, indent=2) + "\n"


def as_text(results: Sequence[Result]) -> str:
    rows = [_HEADINGS, *map(_cells, results)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(
            cell.ljust(width) if column < _NAMES else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in rows
    ]
    if marks := [result.pass_mark for result in results if result.pass_mark is not None]:
        missed = [result.task for result in results if result.missed]
        verdict = (
            f"{len(marks) - len(missed)} of {len(marks)} reached the {marks[0]:.0%} pass mark."
        )
        lines += ["", verdict + (f" Missed: {', '.join(missed)}." if missed else "")]
    return "\n".join(lines) + "\n"


def percent(fraction: float) -> str:
    """One decimal, but never 100.0 for a score with a mistake in it."""
    return f"{min(100 * fraction, 99.9) if fraction < 1 else 100:.1f}"


def _cells(result: Result) -> tuple[str, ...]:
    return (
        result.task,
        result.model,
        f"{result.train_size:,}",
        percent(result.accuracy) + (f" ±{100 * result.std:.1f}" if result.std else ""),
        "-" if result.published is None else percent(result.published),
        f"{result.parameters:,}",
        f"{result.seconds:.1f}",
    )
