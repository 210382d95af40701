"""How much checking the program can afford. Work is counted in rows of a capture."""

from __future__ import annotations

import time

# Enough to check every call of a short program, however little time the program itself takes.
_ALLOWANCE = 50_000
# With the reader's share, a row costs about a microsecond and a half.
_ROWS_PER_SECOND = 45_000
# The reader keeps what it is sent, so a program that runs for days must not earn without end.
_MOST = 3_000_000

CAPTURE = 60
HOOK = 3


class Budget:
    """Grows with the processor time that the program has used."""

    def __init__(self, share: float = 1.0) -> None:
        self.spent = 0
        self._share = share
        self._questions = 0
        self._clock = time.process_time
        self._started = self._clock()
        self._allowed = _ALLOWANCE * share

    def pressure(self) -> float:
        """The part of the allowance that has been spent."""
        self._questions += 1
        # Reading the clock is a system call.
        if 2 * self.spent > self._allowed and self._questions % 16 == 0:
            earned = (self._clock() - self._started) * _ROWS_PER_SECOND
            self._allowed = min(_ALLOWANCE + earned, _MOST) * self._share
        return self.spent / self._allowed

    def admits(self, earlier_checks: int) -> bool:
        """Code that has seldom been checked may overdraw, since that is where new faults are."""
        return self.pressure() < 1 + 8 / (1 + earlier_checks) ** 2

    def is_ample(self) -> bool:
        return self.pressure() < 0.8

    def remaining(self) -> int:
        return int((1 - self.pressure()) * self._allowed)
