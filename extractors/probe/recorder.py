"""Records the heap before and after the calls that watchpoints choose."""

from __future__ import annotations

import _thread
import sys
import weakref
from collections.abc import Callable, Iterable
from types import FrameType, SimpleNamespace
from typing import Any

from . import messages
from .budget import CAPTURE, HOOK, Budget
from .camera import Camera, Root
from .frames import DOCTEST_PREFIX, given_and_local, raising_line, running_test, variables
from .messages import Site
from .watchpoint import Watchpoint

_PATIENCE_SECONDS = 1.0
_OWN_MODULES = (f"{__package__}.", "ast", "collections", "namedtuple_", "os", "weakref")
_INNER_LEVELS = 2
_MOST_STORES = 1500
_MOST_TOUCHED = 40
_MOST_INNER_RETURNS = 3000


class OpenCall:
    """A frame that will be checked as it returns."""

    def __init__(self, point: Watchpoint) -> None:
        self.point = point
        self.recording = False
        self.complete = True
        self.midway = False  # whether a new branch opened it, after stores that went unrecorded
        self.relinks = False  # whether any of its stores may be to a link
        self.before: Any = None
        self.stores: list[tuple[int, int, int, int]] = []
        # By address. Weakly where possible, since a program may rely on when its objects die.
        self.touched: dict[int, Callable[[], Any]] = {}
        self.inner_returns = 0

    def touch(self, instance: Any) -> None:
        try:
            self.touched[id(instance)] = weakref.ref(instance)
        except TypeError:
            self.touched[id(instance)] = lambda: instance


class Recorder:
    """Keeps the calls that await their check.

    Attributes:
        on: Whether stores are to be noted.
        points: By the address of the function's code.
        client_files: Test modules that run uninstrumented.
        failure: What stopped it early, if anything did.
    """

    def __init__(self, camera: Camera, budget: Budget, sites: list[Site]) -> None:
        self.on = False
        self.budget = budget
        self.points: dict[int, Watchpoint] = {}
        self.client_files: set[str] = set()
        self.failure: BaseException | None = None
        self._camera = camera
        self._sites = sites
        self._open: dict[FrameType, OpenCall] = {}
        self._recording = 0
        self._strays = 0
        self._stopped = False
        # Other threads wait at their next store while one captures.
        self._lock = _thread.RLock()
        self._inside = False

    def guarded(self, step: Callable[..., None], *arguments: Any) -> None:
        """Run one step at a time, and never let the probe's trouble become the program's."""
        # The wait is limited, since a finalizer within another step may need this thread.
        if self._stopped or not self._lock.acquire(timeout=_PATIENCE_SECONDS):
            return
        was_inside, self._inside = self._inside, True
        try:
            if not was_inside:  # else a finalizer or a signal handler has interrupted a step
                step(*arguments)
        except (RecursionError, MemoryError):
            pass
        except Exception as error:
            if not _raised_in_probe(error):
                raise
            self.failure = error
            self.stop()
        finally:
            self._inside = was_inside
            self._lock.release()

    def in_program(self, step: Callable[..., None], *arguments: Any) -> None:
        """Run a guarded step on the frame whose hook called the caller of this."""
        self.guarded(_with_frame, step, arguments)

    def stop(self) -> None:
        self._stopped = True
        self.on = False
        for point in self.points.values():
            point.stop()

    def note(self, site: int, instance: Any) -> Any:
        """Called with the object of a store, just before it."""
        self.in_program(self._note, site, instance)
        return instance

    def open_call(self, frame: FrameType, point: Watchpoint, midway: bool = False) -> None:
        """Have the operation that this frame is a part of checked, and those that enclose it.

        Which of them leaves the structure at rest is for the reader to judge.
        """
        operations = []
        caller: tuple[FrameType, Watchpoint] | None = (frame, point)
        while caller is not None:
            self.budget.spent += HOOK
            inner = caller
            known = self._open.get(inner[0])
            caller = None if known else self._caller(inner[0])
            if caller is not None and caller[1].facts.role == messages.CLIENT:
                caller = None
            if caller is None or not _is_part_of(inner[1], caller[1]):
                operations.append(inner)
                if not point.stores:
                    break
        # A deep stack is a parser's or a framework's, and is at rest only at its ends.
        for operation in operations[:_INNER_LEVELS] + operations[_INNER_LEVELS:][-1:]:
            call = self._await(*operation)
            call.midway |= midway and not call.recording
            if point.stores and call.complete and not call.recording:
                self._set_recording(call, True)

    def close_call(self, frame: FrameType, point: Watchpoint, result: Any, raised: bool) -> None:
        self.budget.spent += HOOK
        call = self._open.get(frame)
        if call is None:
            self._pass_inner_return(point)
            return
        try:
            self._check(frame, call, result, raised)
        finally:
            self._forget(frame)

    def look(self, frame: FrameType, function: int) -> None:
        if self._camera.can_survey():
            self.look_at(variables(frame).items(), function, running_test(frame))

    def look_at_arguments(self, frame: FrameType) -> None:
        """A structure that is built for one call may be walked off, or taken apart, by its end."""
        if not self._callers(frame):
            self.look(frame, -1)

    def look_at(
        self, named: Iterable[tuple[str, Any]], function: int, test: str | None, last: bool = False
    ) -> None:
        roots = [Root(messages.LOCAL, name, value) for name, value in named]
        after, roles = self._camera.survey(roots, last)
        if self._camera.is_news(after):
            elsewhere = self._elsewhere()
            self._camera.send(
                messages.Call(function, [], test, [], True, None, after, roles, False, elsewhere)
            )

    def _note(self, frame: FrameType, site: int, instance: Any) -> None:
        facts = self._sites[site]
        self.budget.spent += HOOK
        calls = self._recorded_calls(frame)
        if not calls or not self._camera.may_hold_links(instance, facts):
            self._count_stray_note()
            return
        if facts.kind == messages.CELL and facts.field:
            self._camera.describe_cell(site, facts.field, instance, frame)
        point = self.points[id(frame.f_code)]
        is_new = point.constructs and facts.through == "self"
        via = self._caller(frame) if is_new or point.facts.is_setter else None
        via = via if via and via[1].facts.role != messages.CLIENT else None
        store = (site, id(instance), *((via[1].number, via[0].f_lineno) if via else (-1, 0)))
        may_link = not self._camera.holds_only_values(facts.field)
        matters = may_link or facts.kind == messages.STEP
        for outer, call in calls:
            if len(call.touched) < _MOST_TOUCHED:
                call.touch(instance)
            if call.before is None and matters and not is_new:
                self._capture_before(outer, call, instance)
            call.stores.append(store)
            call.relinks |= may_link
            if len(call.stores) >= _MOST_STORES:
                call.complete = False
                self._set_recording(call, False)

    def _recorded_calls(self, frame: FrameType | None) -> list[tuple[FrameType, OpenCall]]:
        calls: list[tuple[FrameType, OpenCall]] = []
        while frame is not None and len(calls) < self._recording:
            call = self._open.get(frame)
            if call is not None and call.recording:
                calls.append((frame, call))
            elif frame.f_code.co_filename in self.client_files:
                break
            frame = frame.f_back
        return calls

    def _count_stray_note(self) -> None:
        """Recording that yields nothing, as beside a generator that is never resumed, must end."""
        self._strays += 1
        if self._strays > _MOST_STORES:
            for call in self._open.values():
                if call.recording:
                    call.complete = False
                    self._set_recording(call, False)

    def _capture_before(self, frame: FrameType, call: OpenCall, instance: Any) -> None:
        given, _ = given_and_local(frame)
        roots = [Root(messages.TOUCHED, "", instance)]
        roots += [Root(messages.GIVEN, name, value) for name, value in given.items()]
        call.before, near = self._camera.before(roots)
        for neighbour in near:
            call.touch(neighbour)

    def _check(self, frame: FrameType, call: OpenCall, result: Any, raised: bool) -> None:
        point = call.point
        point.returns += 1
        is_last = point.facts.name == "main"
        if point.facts.role == messages.CLIENT and not (is_last or self._camera.can_survey()):
            return
        is_lone_node = point.constructs and len(call.touched) == 1
        if call.stores:
            point.idle = 0 if call.relinks and not is_lone_node else point.idle + 1
        changed = call.before is not None or call.relinks
        # Without a store, a function may still drop a list's first node by returning the second.
        answers = point.facts.role == messages.FREE and result is not None
        is_dull = is_lone_node or not (changed or call.midway or answers)
        if call.recording and point.returns > 2 and is_dull:
            return
        given, local = given_and_local(frame)
        roots = [Root(messages.TOUCHED, "", each()) for each in call.touched.values()]
        roots = [root for root in roots if root.value is not None]
        roots += [Root(messages.GIVEN, name, value) for name, value in given.items()]
        roots.append(Root(messages.RETURNED, "result", result))
        roots += [Root(messages.LOCAL, name, value) for name, value in local.items()]
        roots = _renamed(roots, frame.f_back)
        if point.facts.role == messages.CLIENT:
            after, roles = self._camera.survey(roots, is_last)
        else:
            after, roles = self._camera.after(roots, point.returns)
        if self._camera.is_news(after) or changed or call.midway or answers:
            self._camera.send(
                messages.Call(
                    point.number,
                    self._callers(frame),
                    running_test(frame),
                    call.stores if changed else [],
                    call.complete,
                    call.before if changed else None,
                    after,
                    roles,
                    raised,
                    self._elsewhere(),
                    raising_line() if raised else frame.f_lineno or 0,
                )
            )
        self.budget.spent += CAPTURE

    def _await(self, frame: FrameType, point: Watchpoint) -> OpenCall:
        if frame not in self._open:
            self._open[frame] = OpenCall(point)
            point.due += 1
        return self._open[frame]

    def _forget(self, frame: FrameType) -> None:
        call = self._open.pop(frame)
        call.point.due -= 1
        if call.recording:
            self._set_recording(call, False)

    def _set_recording(self, call: OpenCall, recording: bool) -> None:
        call.recording = recording
        self._recording += 1 if recording else -1
        self._strays = 0
        self.on = self._recording > 0

    def _pass_inner_return(self, point: Watchpoint) -> None:
        """Every level of a recursion calls the hook while the outermost waits, up to a limit."""
        for frame, call in list(self._open.items()):
            if call.point is point:
                call.inner_returns += 1
                if call.inner_returns > _MOST_INNER_RETURNS:
                    self._forget(frame)

    def _caller(self, frame: FrameType) -> tuple[FrameType, Watchpoint] | None:
        """The nearest watched frame above, unless a test or doctest comes first."""
        outer = frame.f_back
        while outer is not None:
            point = self.points.get(id(outer.f_code))
            if point is not None:
                return outer, point
            path = outer.f_code.co_filename
            if path in self.client_files or path.startswith(DOCTEST_PREFIX):
                return None
            outer = outer.f_back
        return None

    def _callers(self, frame: FrameType) -> list[int]:
        """Up to the first client."""
        found: dict[int, None] = {}
        while (caller := self._caller(frame)) and caller[1].facts.role != messages.CLIENT:
            frame = caller[0]
            found[caller[1].number] = None
        return list(found)

    def _elsewhere(self) -> list[int]:
        found = set()
        for other, call in self._open.items():
            if call.point.facts.suspends and call.stores and other.f_back is None:
                found.add(call.point.number)
        if _thread._count():
            running = sys._current_frames()
            del running[_thread.get_ident()]
            for top in running.values():
                outer: FrameType | None = top
                while outer is not None:
                    if point := self.points.get(id(outer.f_code)):
                        found.add(point.number)
                    outer = outer.f_back
        return sorted(found)

    def __reduce__(self) -> tuple[Any, ...]:
        return SimpleNamespace, (), {"on": False}


def _with_frame(step: Callable[..., None], arguments: tuple[Any, ...]) -> None:
    # Asking for a frame runs the program's audit hooks, which have hooks of their own.
    step(sys._getframe(4), *arguments)


def _is_part_of(callee: Watchpoint, caller: Watchpoint) -> bool:
    """Whether the callee's return is plainly in the middle of the caller's operation."""
    if callee.facts.is_part or callee is caller:
        return True
    if callee.facts.role == messages.METHOD:
        return callee.facts.owner == caller.facts.owner and callee.path == caller.path
    return caller.stores or caller.facts.role == messages.METHOD


def _renamed(roots: list[Root], caller: FrameType | None) -> list[Root]:
    """Call each argument what the caller calls it."""
    if caller is None:
        return roots
    names = {id(value): name for name, value in variables(caller).items() if name != "_"}
    return [
        root._replace(name=names.get(id(root.value), root.name))
        if root.role == messages.GIVEN and root.value is not None
        else root
        for root in roots
    ]


def _raised_in_probe(error: Exception) -> bool:
    """Otherwise a signal handler raised it, as a test's timeout does."""
    step = error.__traceback__
    while step is not None and step.tb_next is not None:
        step = step.tb_next
    return step is not None and step.tb_frame.f_globals.get("__name__", "").startswith(_OWN_MODULES)
