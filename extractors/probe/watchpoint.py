"""The object that one function's hooks call, and that paces the checks of that function."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import repeat
from operator import length_hint
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from .instrument import Hooked
from .messages import CLIENT, CONSTRUCTORS, FREE, Function

if TYPE_CHECKING:
    from .recorder import Recorder

_FIRST_CHECKS = 4  # of each function and each branch, before any call is passed over
_IDLE_CHECKS = 3  # after this many that change no link, a function is checked ever more rarely


class Watchpoint:
    """The hooks test its attributes, and call its methods.

    Attributes:
        passes: Has an item for each call to pass over before `enter`, in a function that stores.
        curious: Whether the next call of any other function is to be looked at.
        due: How many of the function's frames await their check.
        fresh: Which branches call for a check.
        idle: How many checks in a row found no link changed.
        returns: How many of its returns were checked.
    """

    __slots__ = (
        *("passes", "due", "fresh", "curious", "idle", "returns"),
        *("number", "facts", "path", "stores", "constructs"),
        *("_recorder", "_checks", "_period", "_passed", "_branch_checks"),
    )

    def __init__(
        self, recorder: Recorder, number: int, facts: Function, path: str, hooked: Hooked
    ) -> None:
        self.passes: Iterator[object] = repeat(None, 0)
        self.curious = True
        self.due = self.idle = self.returns = 0
        self.fresh = [True] * hooked.branches
        self.number, self.facts, self.path, self.stores = number, facts, path, hooked.stores
        self.constructs = facts.name.rpartition(".")[2] in CONSTRUCTORS
        self._recorder = recorder
        self._checks = self._period = self._passed = 0
        self._branch_checks = [0] * hooked.branches

    @property
    def skipped(self) -> int:
        """How many calls that may have changed a structure went unchecked."""
        return self._passed + self._period - length_hint(self.passes)

    def stop(self) -> None:
        self._passed, self._period = self.skipped, 0
        for name, value in self._inert().items():
            setattr(self, name, value)

    def enter(self) -> None:
        recorder = self._recorder
        admitted = self._count_down() if self.stores and not self.constructs else self._wonder()
        if admitted:
            self._checks += 1
            recorder.in_program(recorder.open_call, self)
            if self._checks <= _FIRST_CHECKS and self.facts.role == FREE:
                recorder.in_program(recorder.look_at_arguments)

    def branch(self, index: int) -> None:
        recorder, checks = self._recorder, self._branch_checks
        admitted = recorder.budget.admits(checks[index])
        checks[index] += admitted
        self.fresh[index] = admitted and checks[index] < _FIRST_CHECKS
        if admitted:
            recorder.in_program(recorder.open_call, self, True)

    def leave(self, result: Any) -> None:
        self._recorder.in_program(self._recorder.close_call, self, result, False)

    def fail(self) -> None:
        self._recorder.in_program(self._recorder.close_call, self, None, True)

    def look(self) -> None:
        self.curious = self._recorder.budget.admits(self.returns)
        self.returns += 1
        self._recorder.in_program(self._recorder.look, self.number)

    def _count_down(self) -> bool:
        """Whether this call is checked. It also settles how many of the next are not."""
        budget = self._recorder.budget
        admitted = budget.admits(self._checks)
        self._passed += self._period + (not admitted)
        if not admitted or self.idle >= _IDLE_CHECKS:
            self._period = 2 * self._period + 1
        elif budget.is_ample():
            self._period //= 2
        elif self._checks >= _FIRST_CHECKS:
            self._period += self._period // 2 + 1
        self.passes = repeat(None, self._period)
        if self._period:
            # A branch that is seldom taken would otherwise never meet a checked call.
            rare = self._checks // 2 + 1
            self.fresh[:] = [checks < rare for checks in self._branch_checks]
        return admitted

    def _wonder(self) -> bool:
        """Constructors are followed while that is cheap, and a reader's first calls name things."""
        budget = self._recorder.budget
        if self.facts.role == CLIENT:
            self.curious = budget.admits(self._checks)
            return self.curious
        is_building = self.constructs and self.idle < _IDLE_CHECKS
        self.curious = budget.is_ample() and (is_building or self._checks < _FIRST_CHECKS)
        return self.curious or budget.admits(self._checks + 1 - self.constructs)

    def _inert(self) -> dict[str, Any]:
        fresh = [False] * len(self.fresh)
        return {"passes": iter(int, 1), "curious": False, "due": 0, "fresh": fresh}

    def __reduce__(self) -> tuple[Any, ...]:
        """A function that is sent to another process by value takes inert hooks with it."""
        return SimpleNamespace, (), self._inert()
