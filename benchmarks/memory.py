"""Whole heaps beside guppy3: `python -m benchmarks.memory [cost | sizes | scale | trials]`."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from corpora.packages import Package, fetch

REPOSITORY = Path(__file__).parent.parent
PROGRAMS = Path(__file__).with_name("heap_programs")
# heapgnn tells a library from the program by the name of its folder.
LIBRARIES = REPOSITORY / "build" / "memory" / "site-packages"
SYNTHETIC = ("chain", "cache", "tree", "records")
# Each program's planted leak, by its owner path.
TRIALS = {
    "dom": "looked_up",
    "web": "app.extensions[…].entries",
    "network": "nearby",
    "training": "trainer.history",
}
FLASK_NEEDS = (
    "blinker==1.9.0",
    "click==8.5.1",
    "itsdangerous==2.2.0",
    "jinja2==3.1.6",
    "markupsafe==3.0.4",
    "werkzeug==3.1.9",
)
GUPPY = Package("guppy3", "3.1.7", "MIT", "test", "library", ["guppy"])
FLASK = Package("flask", "3.1.3", "BSD-3-Clause", "test", "library", ["flask"], FLASK_NEEDS)

HEAPGNN = (sys.executable, "-m", "heapgnn")
# Each of these runs the program that follows it, as `python` would.
_RUN = "import runpy, sys; del sys.argv[0]; kept = runpy.run_path(sys.argv[0], None, '__main__')"
CENSUS = _RUN + "; from guppy import hpy; str(hpy().heap())"
GUPPY_SIZE = _RUN + "; from guppy import hpy; print(hpy().iso(kept['held']).domisize)"
TRACED = f"import tracemalloc as t; t.start(); {_RUN}; print(t.get_traced_memory()[0])"
PROGRAM_PEAK = """
import resource, sys
from heapgnn.run.process import Program, Running
extras = {"save": sys.argv[1], "every": None}
with Running(Program(tuple(sys.argv[2:]), sys.executable, extras=extras)) as running:
    list(running.messages())
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Cost(NamedTuple):
    cpu: float
    mebibytes: float
    output: str


def measured(*command: str | Path | int) -> Cost:
    """The CPU seconds of a command and its children, and the peak of the largest."""
    roots = os.pathsep.join(map(str, (REPOSITORY, GUPPY.root, LIBRARIES)))
    environment = {**os.environ, "PYTHONPATH": roots, "OMP_NUM_THREADS": "1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package is compiled.
    child = subprocess.Popen(list(map(str, command)), env=environment, stdout=subprocess.PIPE)
    assert child.stdout
    output = child.stdout.read().decode()
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        raise SystemExit(f"{command} failed")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output)


def saved(folder: Path, python: str, *program: str | Path | int) -> tuple[Cost, dict[str, Any]]:
    report = folder / "report.json"
    options = "--python", python, "--format", "json", "--output", report
    cost = measured(*HEAPGNN, "run", "--save", folder / "saved.heap", *options, *program)
    return cost, json.loads(report.read_bytes())["heaps"][0]


def captured(folder: Path, *program: str | Path | int) -> Cost:
    """`run --save` without its analysis, and the peak of the program's own process."""
    probe = measured(sys.executable, "-c", PROGRAM_PEAK, folder / "saved.heap", *program)
    return probe._replace(mebibytes=int(probe.output) / 1024)


def cost(folder: Path, options: argparse.Namespace) -> None:
    print("Added to the plain run.")
    print(f"{'':8} {'objects':>10} | CPU s: guppy3  run --save | MiB: guppy3  heapgnn")
    for name in options.programs or SYNTHETIC:
        program = PROGRAMS / f"{name}.py", options.objects
        plain = measured(sys.executable, *program)
        peer = measured(sys.executable, "-c", CENSUS, *program)
        ours, heap = saved(folder, sys.executable, *program)
        peak = captured(folder, *program).mebibytes
        print(
            f"{name:8} {heap['objects']:10,} | {peer.cpu - plain.cpu:13.2f} "
            f"{ours.cpu - plain.cpu:11.2f} "
            f"| {peer.mebibytes - plain.mebibytes:11.0f} {peak - plain.mebibytes:8.0f}",
            flush=True,
        )


def sizes(folder: Path, options: argparse.Namespace) -> None:
    print("The bytes that `held` retains, as a share of what tracemalloc saw allocated for it.")
    for python in options.python or [sys.executable]:
        for name in options.programs or SYNTHETIC:
            path = PROGRAMS / f"{name}.py"
            full, bare = (measured(python, "-c", TRACED, path, n) for n in (options.objects, 7))
            truth = int(full.output) - int(bare.output)
            _, heap = saved(folder, python, path, options.objects)
            (ours,) = [part["bytes"] for part in heap["parts"] if part["root"].startswith("held")]
            row = f"{heap['python']:8} {name:8} {truth:13,} B  heapgnn {ours / truth:6.1%}"
            if python == sys.executable:
                peer = measured(python, "-c", GUPPY_SIZE, path, options.objects)
                row += f"  guppy3 {int(peer.output) / truth:6.1%}"
            print(row, flush=True)


def scale(folder: Path, options: argparse.Namespace) -> None:
    print("For each million objects.")
    for name in options.programs or SYNTHETIC[:1]:
        for objects in options.objects, 10 * options.objects:
            program, file = (PROGRAMS / f"{name}.py", objects), folder / "saved.heap"
            plain, capture = measured(sys.executable, *program), captured(folder, *program)
            analysis = measured(*HEAPGNN, "analyze", file, "--format", "json")
            millions = json.loads(analysis.output)["heaps"][0]["objects"] / 1e6
            print(
                f"{name:8} {millions:5.2f} million: watching and capture add "
                f"{(capture.cpu - plain.cpu) / millions:.2f} CPU s and "
                f"{(capture.mebibytes - plain.mebibytes) / millions:.0f} MiB, the file is "
                f"{file.stat().st_size / 1e6 / millions:.1f} MB, `analyze` takes "
                f"{analysis.cpu / millions:.2f} CPU s and {analysis.mebibytes / millions:.0f} MiB",
                flush=True,
            )


def trials(folder: Path, options: argparse.Namespace) -> None:
    for name in options.programs or TRIALS:
        old, new = (folder / f"{name}.{stage}.heap" for stage in ("old", "new"))
        measured(sys.executable, PROGRAMS / f"{name}.py", old, new)
        analysis, difference = (
            measured(*HEAPGNN, "analyze", new),
            measured(*HEAPGNN, "diff", old, new),
        )
        first = difference.output.split("\n\n")[1].split()[2]
        verdict = "heads the diff" if first.startswith(TRIALS[name]) else "IS MISSED"
        print(analysis.output, difference.output, sep="\n")
        print(f"{name}: the leak {verdict}; {analysis.cpu:.1f} and {difference.cpu:.1f} CPU s\n")


def main(arguments: Sequence[str] | None = None) -> None:
    parts = {part.__name__: part for part in (cost, sizes, scale, trials)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("programs", nargs="*", help="Some of those in heap_programs/.")
    parser.add_argument("--objects", type=int, default=1_000_000)
    parser.add_argument("--python", action="append", help="For `sizes`. May be repeated.")
    parser.add_argument("--keep", type=Path, help="A folder in which to leave the snapshots.")
    options = parser.parse_args(arguments)
    fetch(GUPPY)
    fetch(FLASK)
    shutil.copytree(FLASK.root, LIBRARIES, dirs_exist_ok=True)
    with TemporaryDirectory() as scratch:
        measured(sys.executable, "-c", CENSUS, PROGRAMS / "chain.py", 7)
        saved(Path(scratch), sys.executable, PROGRAMS / "chain.py", 7)
        parts[options.part](options.keep or Path(scratch), options)


if __name__ == "__main__":
    main()
