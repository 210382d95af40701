"""The named ways into the heap: modules, and the variables of running functions."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from ..frames import variables

_PROBE = __name__.rpartition(".whole.")[0]


class Variable(NamedTuple):
    """Attributes:
    function: Empty for the globals of code that belongs to no module, such as a doctest.
    busy: Whether its frame is in another thread, which may be halfway through a change.
    """

    module: str
    function: str
    name: str
    value: Any
    busy: bool


def modules() -> list[tuple[str, Any]]:
    """In order of loading, so that the module that defines a thing precedes its importers."""
    loaded = [(name, module) for name, module in sys.modules.items() if type(name) is str]
    return sorted(
        ((name, module) for name, module in loaded if issubclass(type(module), ModuleType)),
        key=lambda entry: entry[0] == "__main__",
    )


def source_of(module: Any) -> str | None:
    path = _namespace(module).get("__file__") if issubclass(type(module), ModuleType) else None
    return path if type(path) is str else None


def trusted_names(is_watched: Callable[[str], bool]) -> set[str]:
    """The variables of libraries, and of code that has no file to check them by: a notebook's."""
    return {
        variable
        for name, module in modules()
        if not (is_watched(name) and os.path.isfile(source_of(module) or ""))
        for variable in list(_namespace(module))
        if type(variable) is str and variable.isidentifier()
    }


def _namespace(module: ModuleType) -> dict[str, Any]:
    """Asking a lazily loaded module for its `__dict__` would load it."""
    space: dict[str, Any] = vars(ModuleType)["__dict__"].__get__(module)
    return space


def running_variables(caller: FrameType | None) -> list[Variable]:
    """Outermost first. This thread's frames are `caller` and those above it."""
    innermost = sys._current_frames()
    del innermost[threading.get_ident()]
    spaces = {id(_namespace(module)) for _, module in modules()}
    found = []
    for frame in (caller, *innermost.values()):
        busy, stack = frame is not caller, []
        while frame is not None:
            stack.append(frame)
            frame = frame.f_back
        for frame in reversed(stack):
            module, code = frame.f_globals.get("__name__"), frame.f_code
            module = module if type(module) is str else ""
            is_top_level = code.co_name == "<module>"
            if module.startswith(_PROBE) or (
                is_top_level and not busy and id(frame.f_globals) in spaces
            ):
                continue
            function = "" if is_top_level else getattr(code, "co_qualname", code.co_name)
            found += [Variable(module, function, *pair, busy) for pair in variables(frame).items()]
    return found
