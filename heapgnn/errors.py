"""The failures that users are told about in one sentence, with no traceback."""

import os
import sys
from typing import NoReturn


class HeapgnnError(Exception):
    """Wrong usage, bad configuration or unusable input. The message names the cause."""


def interrupted() -> NoReturn:
    print("heapgnn: interrupted", file=sys.stderr)
    sys.exit(130)


def internal_error(error: Exception) -> str:
    """What to say of a failure that nothing expected. Prints the traceback if that is asked for."""
    if isinstance(error, MemoryError):
        return "out of memory"
    if os.environ.get("HEAPGNN_DEBUG"):
        sys.excepthook(type(error), error, error.__traceback__)
    return f"internal error: {error!r} (set HEAPGNN_DEBUG=1 to see the traceback)"
