"""The slow-down of `heapgnn run` beside coverage.py's C tracer, in CPU time, start-up aside.

python -m benchmarks.run_overhead [--held-out] [--packages a,b] [--rounds N]

A package is timed on its own tests, or else on its workload, repeated to last long enough.
"""

import argparse
import dataclasses
import math
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean, median
from tempfile import TemporaryDirectory

from benchmarks.subjects import add_selection, selected, tests_subject, workload_subject
from corpora.labels import Workload
from corpora.mutants.catalogue import children_cpu_seconds
from heapgnn.run.analysis import analyze_run
from heapgnn.run.process import Program

_WORKLOAD_SECONDS = 0.8
_TOOLS = ("plain", "heapgnn", "coverage")


@dataclass(frozen=True)
class Cost:
    """CPU seconds: of the work, of the program's exit after it, and of heapgnn's own process."""

    work: float
    exit: float
    analysis: float


def cost(subject: Program, tool: str) -> Cost:
    with TemporaryDirectory() as scratch:
        marks = Path(scratch, "marks")
        environment = {
            **(subject.environment or {}),
            "STOPWATCH": str(marks),
            "COVERAGE_CORE": "ctrace",
            "COVERAGE_FILE": str(Path(scratch, "coverage")),
        }
        children, own = children_cpu_seconds(), time.process_time()
        if tool == "heapgnn":
            analyze_run(dataclasses.replace(subject, environment=environment))
        else:
            tracer = ["-m", "coverage", "run", f"--source={','.join(subject.sources)}"]
            subprocess.run(
                [sys.executable, *(tracer if tool == "coverage" else ()), *subject.arguments],
                cwd=subject.cwd,
                env=environment,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                check=True,
            )
        start, end = map(float, marks.read_text(encoding="ascii").split())
    analysis = time.process_time() - own if tool == "heapgnn" else 0
    return Cost(end - start, children_cpu_seconds() - children - end, analysis)


def timed_subject(workload: Workload) -> Program:
    if workload.package.tests:
        tests = tests_subject(workload.package)
        arguments = (*tests.arguments, "-p", "benchmarks.stopwatch")
        return dataclasses.replace(tests, arguments=arguments)

    def repeated(times: int) -> Program:
        arguments = ("-m", "benchmarks.stopwatch", str(workload.path), str(times))
        subject = workload_subject(workload.path, workload.package)
        return dataclasses.replace(subject, arguments=arguments)

    # The first rounds fill caches, and would make the rest seem slow.
    times = math.ceil(0.5 / cost(repeated(5), "plain").work)
    return repeated(math.ceil(times * _WORKLOAD_SECONDS / cost(repeated(times), "plain").work))


def slow_downs(subject: Program, rounds: int) -> tuple[float, float, float, float]:
    """Plain seconds, then the factors for the watched program, heapgnn in all, and coverage.py."""
    costs = [{tool: cost(subject, tool) for tool in _TOOLS} for _ in range(rounds)]
    plain, heapgnn, coverage = (
        Cost(*map(min, zip(*(dataclasses.astuple(c[tool]) for c in costs), strict=True)))
        for tool in _TOOLS
    )

    def seconds(watched: Cost) -> float:
        return watched.work + max(0, watched.exit - plain.exit)

    return (
        plain.work,
        seconds(heapgnn) / plain.work,
        (seconds(heapgnn) + heapgnn.analysis) / plain.work,
        seconds(coverage) / plain.work,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_selection(parser)
    parser.add_argument("--rounds", type=int, default=2, help="the least cost of them counts")
    options = parser.parse_args()
    # The standard library's workloads import their subject afresh, which is start-up.
    chosen = [w for w in selected(options) if not w.package.in_standard_library]
    # Loading the models is start-up too.
    analyze_run(workload_subject(chosen[0].path, chosen[0].package))
    print(f"{'':<36}{'plain s':>8}{'program':>9}{'in all':>9}{'coverage':>9}")
    rows = []
    for workload in chosen:
        seconds, *factors = slow_downs(timed_subject(workload), options.rounds)
        rows.append((seconds, *factors))
        name = f"{workload.package.name} {'tests' if workload.package.tests else 'workload'}"
        print(f"{name:<36}{seconds:>8.2f}", *(f"{f:>7.2f}×" for f in factors), flush=True)
    _, *columns = zip(*rows, strict=True)
    for label, average in (("median", median), ("geometric mean", geometric_mean), ("worst", max)):
        print(f"{label:<44}", *(f"{average(column):>7.2f}×" for column in columns))


if __name__ == "__main__":
    main()
