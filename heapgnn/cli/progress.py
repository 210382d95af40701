"""A progress bar, where there is a terminal to show it on and a wait to fill."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

_SECONDS_WITHOUT = 0.2  # a shorter run does not pay for importing the bar


@contextmanager
def progress(verb: str, total: int) -> Iterator[Callable[[], None]]:
    """Gives the function to call as each file is done."""
    is_watched = sys.stderr is not None and sys.stderr.isatty()
    due, done = time.monotonic() + _SECONDS_WITHOUT, 0
    show: Callable[[int], None] | None = None

    def advance() -> None:
        nonlocal done, show
        done += 1
        if show:
            show(done)
        elif is_watched and done < total and time.monotonic() > due:
            show = stack.enter_context(_bar(verb, total, done))

    with ExitStack() as stack:
        yield advance


@contextmanager
def _bar(verb: str, total: int, done: int) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = verb, BarColumn(), MofNCompleteColumn(), "files", TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(verb, total=total, completed=done)
        yield lambda completed: bar.update(task, completed=completed)
