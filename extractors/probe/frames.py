"""Reads running frames without keeping any of their variables alive."""

from __future__ import annotations

import os
import sys
from opcode import opmap
from types import FrameType
from typing import Any

_OPTIMIZED, _VARARGS, _VARKEYWORDS = 0x1, 0x4, 0x8
INTROSPECTION = frozenset({"locals", "eval", "exec"})
DOCTEST_PREFIX = "<doctest "


def variables(frame: FrameType) -> dict[str, Any]:
    """The frame's own variables, where reading them cannot change what the program does."""
    if frame.f_code.co_flags & _OPTIMIZED and not INTROSPECTION.isdisjoint(frame.f_code.co_names):
        return {}  # Reading `f_locals` would change the dictionary that the function is using.
    return own_variables(frame)


def own_variables(frame: FrameType) -> dict[str, Any]:
    """A copy of the frame's own variables, less hidden ones and a module's dunders."""
    space = frame.f_locals
    found = {
        name: value
        for name, value in list(space.items())
        if type(name) is str and name.isidentifier() and not name.startswith("__")
    }
    # Before 3.13 a function's `f_locals` is a cache that would hold these until the frame ends.
    # The frame, `space` and the argument are three references; a fourth is the program's.
    if type(space) is dict and frame.f_code.co_flags & _OPTIMIZED and sys.getrefcount(space) <= 3:
        space.clear()
    return found


def given_and_local(frame: FrameType) -> tuple[dict[str, Any], dict[str, Any]]:
    """What the function has from outside, its first argument first, and its other variables."""
    code = frame.f_code
    local = variables(frame)
    count = code.co_argcount + code.co_kwonlyargcount
    count += bool(code.co_flags & _VARARGS) + bool(code.co_flags & _VARKEYWORDS)
    names = code.co_varnames[:count] + code.co_freevars
    given = {name: local.pop(name) for name in names if name in local}
    if code.co_flags & _OPTIMIZED:
        shared = frame.f_globals
        for name in code.co_names:
            if name in shared and not name.startswith("__"):
                given.setdefault(name, shared[name])
    return given, local


def raising_line() -> int:
    """The line of the `raise` statement behind the exception in hand, if that frame has one."""
    trace = sys.exc_info()[2]
    if trace is None or trace.tb_next is not None:
        return 0
    operation = trace.tb_frame.f_code.co_code[trace.tb_lasti]
    return trace.tb_lineno if operation == opmap["RAISE_VARARGS"] else 0


def running_test(frame: FrameType | None) -> str | None:
    """The pytest, unittest or doctest test that the frame runs within."""
    if "_pytest" in sys.modules and (current := os.environ.get("PYTEST_CURRENT_TEST")):
        return current.rpartition(" (")[0]
    if "unittest" not in sys.modules:
        return None
    while frame is not None:
        code = frame.f_code
        if code.co_filename.startswith(DOCTEST_PREFIX):
            return "the doctest of " + code.co_filename[len(DOCTEST_PREFIX) :].rpartition("[")[0]
        if code.co_name == "run" and frame.f_globals.get("__name__") == "unittest.case":
            case = variables(frame)["self"]
            method = object.__getattribute__(case, "_testMethodName")
            return f"{type(case).__module__}.{type(case).__qualname__}.{method}"
        frame = frame.f_back
    return None
