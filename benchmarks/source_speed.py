"""`heapgnn analyze` beside pylint on a 200-line file; or the extractor on the standard library.

python -m benchmarks.source_speed [--stdlib]
"""

import argparse
import resource
import statistics
import subprocess
import sys
import sysconfig
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from corpora.labels import PROGRAMS
from extractors.source.code_graph import code_graph
from extractors.source.collector import collecting_rarely
from extractors.source.parsing.text import SourceError
from extractors.source.project import Project

_ROUNDS = 7
_LINES = 200


def beside_pylint() -> None:
    source = ""
    for path in sorted((PROGRAMS / "interview").glob("*.py")):
        source += path.read_text(encoding="utf-8") if source.count("\n") < _LINES else ""
    tools = Path(sys.executable).parent
    with TemporaryDirectory() as folder:
        Path(folder, "subject.py").write_text(source, encoding="utf-8")
        commands = {
            "heapgnn": [str(tools / "heapgnn"), "analyze", "subject.py"],
            "pylint": [str(tools / "pylint"), "--exit-zero", "--persistent=n", "subject.py"],
        }
        rounds = [
            {name: _timed(line, folder) for name, line in commands.items()} for _ in range(_ROUNDS)
        ]
    print(f"{source.count(chr(10))} lines, median of {_ROUNDS} interleaved runs")
    for place, clock in enumerate(("CPU", "wall")):
        ours, theirs = (
            statistics.median(each[name][place] for each in rounds) for name in commands
        )
        print(f"{clock:5} heapgnn {ours:.2f} s, pylint {theirs:.2f} s, ratio {ours / theirs:.2f}")


def _timed(command: list[str], folder: str) -> tuple[float, float]:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    cpu, wall = used(), time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return used() - cpu, time.perf_counter() - wall


def over_standard_library() -> None:
    """Build the whole graph of every module, less the tests. A crash is left to show itself."""
    root = Path(sysconfig.get_path("stdlib"))
    left_out = {"site-packages", "test", "tests", "idle_test"}
    paths = [path for path in sorted(root.rglob("*.py")) if left_out.isdisjoint(path.parts)]
    project, lines, refused, start = Project(), 0, 0, time.process_time()
    with collecting_rarely():
        for path in paths:
            try:
                module = project.load(path)
            except SourceError as error:
                print(f"{path}:{error.line}: {error.message}")
                refused += 1
                continue
            code_graph(project, module)
            lines += module.text.data.count(b"\n")
    speed = lines / (time.process_time() - start)
    print(
        f"{len(paths)} files, {refused} refused, {lines:,} lines, {speed:,.0f} lines a CPU second"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stdlib", action="store_true")
    if parser.parse_args().stdlib:
        over_standard_library()
    else:
        beside_pylint()
