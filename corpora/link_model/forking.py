"""Runs a script under the probe in a fork of this process, which is far cheaper than a new one."""

import atexit
import marshal
import os
import resource
import signal
import sys
from pathlib import Path
from typing import NamedTuple, NoReturn

from extractors.heap.recording import Recording
from extractors.probe import program
from extractors.probe.messages import LENGTH

_BYTES = 3 << 30
_WALL_SECONDS = 120


class Run(NamedTuple):
    recording: Recording
    output: bytes
    seconds: float


def run(script: Path, root: Path, sources: tuple[str, ...], cpu_seconds: float) -> Run:
    """`root` is a scratch folder that the script imports from."""
    channel, output = root / "channel", root / "output"
    channel.write_bytes(b"")
    if (child := os.fork()) == 0:
        _become(script, root, sources, cpu_seconds)
    _, status, usage = os.wait4(child, 0)
    recording, data, start = Recording(), channel.read_bytes(), 0
    while (body := start + LENGTH.size) <= len(data):
        start = body + LENGTH.unpack_from(data, start)[0]
        if start <= len(data):
            recording.add(*marshal.loads(data[body:start]))
    recording.exit_code = os.waitstatus_to_exitcode(status)
    return Run(recording, output.read_bytes(), usage.ru_utime + usage.ru_stime)


def _become(script: Path, root: Path, sources: tuple[str, ...], cpu_seconds: float) -> NoReturn:
    failed = True
    try:
        # Mutants loop and allocate for ever.
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
        signal.alarm(_WALL_SECONDS)
        resource.setrlimit(resource.RLIMIT_AS, (_BYTES, _BYTES))
        os.chdir(root)
        sys.stdin = open(os.devnull, encoding="utf-8")  # noqa: SIM115
        sys.stdout = sys.stderr = open("output", "w", encoding="utf-8")  # noqa: SIM115
        sys.argv = [str(script)]
        sys.path.insert(0, str(root))
        atexit._clear()
        ours = [str(Path(program.__file__).parents[1])]
        settings = {"channel": str(root / "channel"), "sources": sources, "excluded": ours}
        own = {entry.stem for entry in root.iterdir()} if sources else set()
        for name in [name for name in sys.modules if name.partition(".")[0] in own]:
            del sys.modules[name]
        program.run(settings, set(sys.modules))
        failed = False
    except SystemExit as leaving:
        failed = bool(leaving.code)
    finally:
        try:
            atexit._run_exitfuncs()
            sys.stdout.flush()
        finally:
            os._exit(failed)
