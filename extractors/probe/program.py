"""Runs the user's program as `python` would, under the probe."""

from __future__ import annotations

import atexit
import builtins
import io
import os
import runpy
import sys
from importlib.machinery import PathFinder, SourceFileLoader
from types import ModuleType, TracebackType
from typing import Any

from . import messages
from .budget import Budget
from .camera import Camera
from .catalog import Catalog
from .loading import Loader
from .messages import Channel, Site
from .recorder import Recorder
from .scope import Scope

if sys.platform != "win32":
    import resource


class Probe:
    """The parts of the probe, wired together.

    Args:
        settings: `channel`, a path; `sources`, as `--source` gives them; `excluded`, folders.
    """

    def __init__(self, settings: dict[str, Any]) -> None:
        self.scope = Scope(settings["sources"], settings["excluded"])
        self.channel = Channel(settings["channel"])
        self.catalog = Catalog(self.scope.covers_module, follow_unwatched=False)
        budget = Budget()
        sites: list[Site] = []
        self.recorder = Recorder(Camera(self.catalog, self.channel, budget), budget, sites)
        self.loader = Loader(self.scope, self.recorder, self.catalog, self.channel, sites)
        if "at" in settings:
            from .visits import Visits

            for place in settings["at"]:
                catalog = Catalog(self.scope.covers_module, follow_unwatched=False)
                self.loader.lines.append(
                    Visits(place, catalog, self.channel, self.recorder.in_program)
                )
        self._series = None
        if "save" in settings:
            from .whole.series import Series

            self._series = Series(settings["save"], settings["every"], self.scope.covers_module)
        self._process = os.getpid()
        self._children_before = _children_usage()

    def start(self) -> None:
        self.loader.install()
        if self._series:
            self._series.start()
        # Registered first, so it runs after the program's threads and exit handlers.
        atexit.register(self._finish, sys.modules["__main__"])
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._leave_fork)

    def _leave_fork(self) -> None:
        self.recorder.stop()
        self.loader.uninstall()

    def _finish(self, main: ModuleType) -> None:
        if os.getpid() != self._process:
            return
        if self._series:
            self.channel.send(messages.SAVED, *self._series.finish())
        for line in self.loader.lines:
            line.send_tally()
        modules = [main, *(m for m in list(sys.modules.values()) if m is not main)]
        spaces = [vars(module) for module in modules if type(module) is ModuleType]
        named = [
            (name, value)
            for space in spaces
            if space.get("__file__") in self.scope.paths
            for name, value in list(space.items())
            # Elsewhere than in the script, a plain container is a table of data.
            if not name.startswith("__") and (space is vars(main) or not _is_plain(value))
        ]
        recorder = self.recorder
        # A saved heap shows the large structures whole, and at less cost.
        recorder.guarded(recorder.look_at, named, -1, None, self._series is None)
        skipped = {
            point.number: point.skipped for point in recorder.points.values() if point.skipped
        }
        recorder.stop()
        had_children = _children_usage() != self._children_before or any(
            name.startswith("multiprocessing.popen_") for name in list(sys.modules)
        )
        failure = recorder.failure and f"{type(recorder.failure).__name__}: {recorder.failure}"
        self.channel.send(messages.END, skipped, had_children, failure)


def run(settings: dict[str, Any], startup_modules: set[str]) -> None:
    """`sys.argv` is what would follow `python`: a script or `-m` and a module, then arguments."""
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__builtins__=builtins, __annotations__={})
    sys.orig_argv[1:] = sys.argv
    probe = Probe(settings)
    module = sys.argv.pop(1) if sys.argv[0] == "-m" else None
    script = os.path.join(os.getcwd(), sys.argv[0])
    is_package = module is None and _holds_main(script)
    if is_package:
        sys.path.insert(0, script)
    elif not getattr(sys.flags, "safe_path", False):
        sys.path.insert(0, os.getcwd() if module else os.path.dirname(os.path.realpath(script)))
    _unload_stand_ins(startup_modules, probe.scope)
    probe.start()
    try:
        if module is not None or is_package:
            runpy._run_module_as_main(module or "__main__", not is_package)  # type: ignore[attr-defined]
        else:
            loader = SourceFileLoader("__main__", script)
            vars(main).update(__file__=script, __cached__=None, __loader__=loader)
            with io.open_code(script) as file:
                source = file.read()
            exec(probe.loader.compile(source, script, "exec", watched=True), vars(main))
    except SystemExit:
        raise
    except BaseException:
        # The interpreter prints it and sets the exit status, by a signal after Ctrl-C.
        _hide_probe_from_traceback()
        raise


def _is_plain(value: object) -> bool:
    return any(type(value) is plain for plain in (list, tuple, set, frozenset))


def _holds_main(path: str) -> bool:
    return PathFinder.find_spec("__main__", [path]) is not None


def _unload_stand_ins(startup_modules: set[str], scope: Scope) -> None:
    """Forget what the probe imported where the program has its own, such as a `token.py`."""
    for name in set(sys.modules) - startup_modules:
        top = name.partition(".")[0]
        found = None if top in sys.builtin_module_names else PathFinder.find_spec(top, sys.path[:1])
        if scope.names(name) or (found is not None and found.has_location):
            del sys.modules[name]


def _hide_probe_from_traceback() -> None:
    hook = sys.excepthook

    def print_without_probe(kind: Any, error: BaseException, trace: TracebackType | None) -> None:
        sys.excepthook = hook
        error.__traceback__ = _without_probe(trace)
        hook(kind, error, error.__traceback__)

    sys.excepthook = print_without_probe


def _without_probe(trace: TracebackType | None) -> TracebackType | None:
    """The import system hides its frames too, but only when they are the innermost."""
    kept: list[TracebackType] = []
    in_probe = False
    while trace is not None:
        space, code = trace.tb_frame.f_globals, trace.tb_frame.f_code
        is_import = code.co_filename.startswith("<frozen importlib")
        if space.get("__package__") == __package__ or space.get("PACKAGE") == __package__:
            in_probe = bool(kept)
            while kept and kept[-1].tb_frame.f_code.co_filename.startswith("<frozen importlib"):
                kept.pop()
        elif not (in_probe and (is_import or space.get("__name__") == "ast")):
            in_probe = False
            kept.append(trace)
        trace = trace.tb_next
    for step in reversed(kept):
        trace = TracebackType(trace, step.tb_frame, step.tb_lasti, step.tb_lineno)
    return trace


def _children_usage() -> object:
    """Something that changes whenever a child process has been waited for."""
    if sys.platform == "win32":
        return None
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_minflt
