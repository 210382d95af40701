"""Replaces a file at once, or not at all."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import IO


@contextmanager
def replacing(path: str) -> Iterator[IO[bytes]]:
    target = os.path.realpath(path)
    if os.path.exists(target) and not os.path.isfile(target):
        raise OSError(f"{path} is not a regular file")
    folder, name = os.path.split(target)
    scratch = os.path.join(folder, f".{name[:50]}.{os.urandom(4).hex()}.part")
    try:
        with ExitStack() as stack:
            try:
                file, give_name = _nameless(scratch, stack)
            except (AttributeError, OSError):  # Only Linux has them, and not on every file system.
                file, give_name = stack.enter_context(open(scratch, "xb")), lambda: None
            yield file
            file.flush()
            os.fsync(file.fileno())
            give_name()
        os.replace(scratch, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None
    finally:
        with suppress(OSError):
            os.unlink(scratch)


def _nameless(path: str, stack: ExitStack) -> tuple[IO[bytes], Callable[[], None]]:
    """A file that vanishes if the process is killed, and the function that puts it at `path`."""
    flags = os.O_TMPFILE | os.O_WRONLY
    descriptors = os.open("/proc/self/fd", os.O_RDONLY)
    stack.callback(os.close, descriptors)
    number = os.open(os.path.dirname(path), flags, 0o666)
    file = stack.enter_context(os.fdopen(number, "wb"))
    return file, lambda: os.link(str(number), path, src_dir_fd=descriptors)
