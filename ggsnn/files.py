"""Writing a file so that nobody ever sees half of it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[Path]:
    """Give a scratch path to write, which takes the place of `path` if the block succeeds."""
    target = Path(path)
    if target.exists() and not target.is_file():
        yield target  # such as /dev/stdout, which must be written to and never replaced
        return
    target = target.resolve()
    scratch = target.with_name(f".{target.name}.{os.urandom(4).hex()}.part")
    try:
        yield scratch
        scratch.replace(target)
    finally:
        scratch.unlink(missing_ok=True)
