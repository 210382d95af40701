"""The snapshots that `run --save` takes: one at the end, and with `--every` a numbered series."""

from __future__ import annotations

import _thread
import os
from collections.abc import Callable
from itertools import count

from .writer import save


def numbered(path: str, number: int) -> str:
    stem, suffix = os.path.splitext(path)
    return f"{stem}.{number:03}{suffix}"


class Series:
    """Args:
    every: The seconds that the program runs between two snapshots.
    """

    def __init__(self, path: str, every: float | None, is_watched: Callable[[str], bool]) -> None:
        self._path, self._every, self._is_watched = path, every, is_watched
        self._failure: str | None = None
        self._running, self._saving = _thread.allocate_lock(), _thread.allocate_lock()

    def start(self) -> None:
        self._running.acquire()
        if self._every is not None:
            # Unlike a `Thread`, this is not among those that the program counts or joins.
            _thread.start_new_thread(self._repeat, (min(self._every, _thread.TIMEOUT_MAX),))

    def finish(self) -> tuple[bool, str | None]:
        """Take the last snapshot. Says whether it was written, and why any was not."""
        self._running.release()
        return self._save(self._path), self._failure

    def _repeat(self, seconds: float) -> None:
        for number in count(1):
            if self._running.acquire(timeout=seconds) or self._failure:
                return
            self._save(numbered(self._path, number))

    def _save(self, path: str) -> bool:
        try:
            with self._saving:
                save(path, self._is_watched)
        except (KeyboardInterrupt, SystemExit):  # The latter is from a program's signal handler.
            cause = "it was interrupted"
        except Exception as error:  # The program's own result matters more.
            cause = getattr(error, "strerror", None) or repr(error)
        else:
            return True
        self._failure = f"{path} could not be written: {cause}"
        return False
