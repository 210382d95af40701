"""The failures that users are told about in one sentence, with no traceback."""

import contextlib
import os
import sys
from typing import NoReturn


class HeapgnnError(Exception):
    """Wrong usage, bad configuration or unusable input. The message names the cause."""


def say(message: str) -> None:
    """Tell the user on stderr. That it is closed or full must not change the exit code."""
    if sys.stderr is None or sys.stderr.closed:
        return
    try:
        print(f"heapgnn: {message}", file=sys.stderr, flush=True)
    except OSError:
        with contextlib.suppress(OSError):
            sys.stderr.close()


def interrupted() -> NoReturn:
    say("interrupted")
    sys.exit(130)


def internal_error(error: Exception) -> str:
    """What to say of a failure that nothing expected. Prints the traceback if that is asked for."""
    if isinstance(error, MemoryError):
        return "out of memory"
    if os.environ.get("HEAPGNN_DEBUG"):
        sys.excepthook(type(error), error, error.__traceback__)
    return f"internal error: {error!r} (set HEAPGNN_DEBUG=1 to see the traceback)"
