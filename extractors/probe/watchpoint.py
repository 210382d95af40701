"""The object that one function's hooks call, and that paces the checks of that function."""

from __future__ import annotations

import sys
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from .instrument import Hooked
from .messages import Function

if TYPE_CHECKING:
    from .recorder import Recorder

_NEW_BRANCH_CHECKS = 6
_IDLE_CHECKS = 4  # after this many that show no change, a function is checked ever more rarely
_PLENTY = 0.5  # below this pressure on the budget, every call that stores is checked


class Watchpoint:
    """Attributes:
    left: The calls to pass over before `enter`.
    due: How many of the function's frames await their check.
    fresh: Which branches call for a check.
    curious: Whether a client's variables are still worth a look.
    idle: How many checks in a row found nothing changed.
    checks: How many of its calls were chosen for a check.
    """

    __slots__ = (
        *("left", "due", "fresh", "curious", "idle", "checks", "returns"),
        *("number", "facts", "path", "stores", "constructs"),
        *("_recorder", "_period", "_passed", "_branch_checks"),
    )

    def __init__(
        self, recorder: Recorder, number: int, facts: Function, path: str, hooked: Hooked
    ) -> None:
        self.left = self.due = self.idle = self.checks = self.returns = 0
        self.fresh = [True] * hooked.branches
        self.curious = True
        self.number, self.facts, self.path, self.stores = number, facts, path, hooked.stores
        self.constructs = facts.name.endswith((".__init__", ".__post_init__"))
        self._recorder = recorder
        self._period = self._passed = 0
        self._branch_checks = [0] * hooked.branches

    @property
    def skipped(self) -> int:
        """How many calls that may have changed a structure went unchecked."""
        if not self.stores or self.constructs:
            return 0
        return self._passed + self._period - max(self.left, 0)

    def enter(self) -> None:
        recorder = self._recorder
        self._passed += self._period
        eager = self.stores and self.idle < _IDLE_CHECKS
        admitted = recorder.budget.admits(self.checks)
        if not admitted:
            self._passed += 1
            self._period = 2 * self._period + 1
        elif eager and recorder.budget.pressure() < _PLENTY:
            self._period = 0
        elif eager:
            self._period += self._period // 4 + (self.checks > _NEW_BRANCH_CHECKS)
        elif self.checks > 1:
            self._period = 2 * self._period + 1
        self.left = self._period
        if admitted:
            self.checks += 1
            if self._period:
                self.fresh[:] = [True] * len(self.fresh)
            recorder.guarded(recorder.open_call, sys._getframe(1), self)

    def branch(self, index: int) -> None:
        recorder = self._recorder
        checks = self._branch_checks[index] = self._branch_checks[index] + 1
        admitted = recorder.budget.admits(checks - 1)
        self.fresh[index] = admitted and checks < _NEW_BRANCH_CHECKS
        if admitted:
            recorder.guarded(recorder.open_call, sys._getframe(1), self, True)

    def leave(self, result: Any) -> None:
        self._recorder.guarded(self._recorder.close_call, sys._getframe(1), self, result, False)

    def fail(self) -> None:
        self._recorder.guarded(self._recorder.close_call, sys._getframe(1), self, None, True)

    def look(self) -> None:
        self.curious = self._recorder.budget.admits(self.returns)
        self.returns += 1
        self._recorder.guarded(self._recorder.look, sys._getframe(1), self.number)

    def __reduce__(self) -> tuple[Any, ...]:
        """A function that is sent to another process by value takes inert hooks with it."""
        inert = {"left": sys.maxsize, "due": 0, "fresh": [False] * len(self.fresh), "curious": 0}
        return SimpleNamespace, (), inert
