"""Starts the user's interpreter with the probe in it, and reads what the probe sends."""

import ctypes
import marshal
import os
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any, BinaryIO, Self

from extractors import probe
from extractors.probe.messages import LENGTH
from heapgnn.errors import HeapgnnError

_POLL_SECONDS = 0.02
_PR_SET_PDEATHSIG = 1
_OWN_PACKAGES = ("babi", "extractors", "ggsnn", "heapgnn")


@dataclass(frozen=True)
class Program:
    """What to run, and how.

    Attributes:
        arguments: What would follow `python`: a script, or `-m` and a module, then its arguments.
        python: The interpreter. By default, the `python` on the path.
        sources: Installed packages or folders to watch, besides the project's own code.
        environment: The whole environment, if not this process's.
        output: Where stdout and stderr go, if not to this process's: a file, or
            `subprocess.DEVNULL`. The program then has no stdin.
        timeout: Seconds after which the program is killed.
        extras: Further settings for the probe, as plain values.
    """

    arguments: tuple[str, ...]
    python: str | None = None
    sources: tuple[str, ...] = ()
    cwd: Path | None = None
    environment: Mapping[str, str] | None = None
    output: IO[Any] | int | None = None
    timeout: float | None = None
    extras: Mapping[str, Any] = field(default_factory=dict)


class Running:
    """The program's process, which starts on entering the block and does not outlive it."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._resources = ExitStack()

    def __enter__(self) -> Self:
        program = self._program
        _require_script(program)
        with ExitStack() as resources:
            folder = resources.enter_context(TemporaryDirectory(prefix="heapgnn-"))
            self._channel = channel = Path(folder, "channel")
            self._file = resources.enter_context(channel.open("w+b"))
            self._child = child = subprocess.Popen(
                _command(program, channel),
                cwd=program.cwd,
                env=program.environment,
                stdin=None if program.output is None else subprocess.DEVNULL,
                stdout=program.output,
                stderr=program.output,
                close_fds=False,
                preexec_fn=_ending_with_parent(),
            )
            resources.callback(child.wait)
            resources.callback(child.kill)
            if program.timeout is not None:
                deadline = threading.Timer(program.timeout, child.kill)
                deadline.start()
                resources.callback(deadline.cancel)
            resources.enter_context(_signals_left_to(child))
            self._resources = resources.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._resources.close()

    def messages(self) -> Iterator[tuple[Any, ...]]:
        """Each message as it comes, until the program ends."""
        while not _has_ended(self._child):
            yield from _complete_messages(self._file)
        yield from _complete_messages(self._file)

    @property
    def is_cut_short(self) -> bool:
        """Whether the probe gave up writing, as it must on a full disk."""
        return not self._channel.exists()

    @property
    def exit_code(self) -> int:
        """After a signal, what a shell would report."""
        code = self._child.wait()
        return code if code >= 0 else 128 - code


def _require_script(program: Program) -> None:
    script = program.arguments[0]
    if script != "-m" and not Path(program.cwd or "", script).exists():
        raise HeapgnnError(f"{script}: no such file")


def _command(program: Program, channel: Path) -> list[str]:
    specs = filter(None, map(find_spec, _OWN_PACKAGES))
    settings = {
        "channel": str(channel),
        "sources": [_source(source, program) for source in program.sources],
        "excluded": [folder for spec in specs for folder in spec.submodule_search_locations or ()],
        **program.extras,
    }
    start = Path(probe.__file__).with_name("start.py")
    return [_interpreter(program.python), str(start), ascii(settings), *program.arguments]


def _source(source: str, program: Program) -> str:
    """A module's name as it is, and a folder by its absolute path."""
    if all(part.isidentifier() for part in source.split(".")):
        return source
    folder = Path(program.cwd or "", source)
    if not folder.is_dir():
        raise HeapgnnError(f"--source {source}: neither a package's name nor a folder")
    return str(folder.absolute())


def _interpreter(chosen: str | None) -> str:
    if chosen is None:
        return shutil.which("python") or shutil.which("python3") or sys.executable
    found = shutil.which(chosen)
    if found is None:
        raise HeapgnnError(f"--python {chosen}: no such interpreter")
    return os.path.abspath(found)


def _ending_with_parent() -> Callable[[], None] | None:
    """On Linux, not even `kill -9` of this process leaves the program running."""
    if sys.platform != "linux":
        return None
    return partial(ctypes.CDLL(None).prctl, _PR_SET_PDEATHSIG, signal.SIGKILL)


def _has_ended(child: subprocess.Popen[bytes]) -> bool:
    try:
        child.wait(_POLL_SECONDS)
    except subprocess.TimeoutExpired:
        return False
    return True


def _complete_messages(file: BinaryIO) -> Iterator[tuple[Any, ...]]:
    while True:
        start = file.tell()
        header = file.read(LENGTH.size)
        length = LENGTH.unpack(header)[0] if len(header) == LENGTH.size else None
        if length is None or len(body := file.read(length)) < length:
            file.seek(start)
            return
        yield marshal.loads(body)


@contextmanager
def _signals_left_to(child: subprocess.Popen[bytes]) -> Iterator[None]:
    """The program decides what Ctrl-C and `kill` mean, and is reported on if it ends."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def interrupt(number: int, frame: object) -> None:
        if not _has_terminal():
            child.send_signal(number)

    def pass_on(number: int, frame: object) -> None:
        child.send_signal(number)

    handlers = {signal.SIGINT: interrupt, signal.SIGTERM: pass_on}
    if sys.platform != "win32":
        handlers[signal.SIGHUP] = pass_on
    previous = {number: signal.signal(number, handler) for number, handler in handlers.items()}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


def _has_terminal() -> bool:
    """Whether Ctrl-C reaches the child by itself, as it does every process in the foreground."""
    if sys.platform == "win32":
        return True
    try:
        with open(os.ctermid(), "rb", buffering=0) as terminal:
            return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    except OSError:
        return False
