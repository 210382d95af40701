"""Holds the program's other threads still, so that a capture shows one instant.

A thread that wants the GIL asks for it only after the switch interval, so a long interval stops
them all, for as long as this thread does no input or output. A fork would do as much, but its
child runs the finalisers of other threads' locals, and can inherit a held lock.
"""

from __future__ import annotations

import sys
import time
from functools import partial
from operator import methodcaller

_BRIEF = 0.0005  # seconds
_ATTEMPTS = 50
_SPINS = 1_000_000  # some tens of brief intervals


class Pause:
    """Attributes:
    is_needed: Whether there are other threads.
    held: Whether no other thread ran in the block. Known once it has ended.
    """

    def __init__(self, seconds: float) -> None:
        self.held = True
        self._seconds = seconds
        self._interval = sys.getswitchinterval()
        self._others = len(sys._current_frames()) - 1
        self.is_needed = self._others > 0

    def __enter__(self) -> Pause:
        try:
            if self._others:
                self.held = any(self._take_over() for _ in range(_ATTEMPTS))
        except BaseException:
            self.__exit__()
            raise
        self._deadline = time.perf_counter() + self._seconds
        return self

    def __exit__(self, *failure: object) -> None:
        if not self._others:
            return
        self.held = self.held and time.perf_counter() < getattr(self, "_deadline", 0)
        # The interval is kept in whole microseconds, and rounded down on the way in.
        sys.setswitchinterval(self._interval + 5e-7)
        for _ in range(self._others):
            time.sleep(_BRIEF)  # Each waiter that is woken forgets the long interval.

    def _take_over(self) -> bool:
        """Lengthen the interval, unless a thread is still waiting out the old one.

        Such a thread would take the GIL and keep it for the long interval. So the long one is
        first tried within a single C call, where the GIL cannot be lost, and then withdrawn.
        """
        sys.setswitchinterval(_BRIEF)
        rehearsal = [
            partial(time.sleep, _BRIEF),
            partial(sys.setswitchinterval, self._seconds),
            partial(sum, range(_SPINS)),
            partial(sys.setswitchinterval, _BRIEF),
            time.perf_counter,
        ]
        ended: float = list(map(methodcaller("__call__"), rehearsal))[-1]
        if time.perf_counter() - ended >= _BRIEF:
            return False
        sys.setswitchinterval(self._seconds)
        return True
