"""A million operations on a 100,000-node structure under `heapgnn run`: time, memory, one fault.

python -m benchmarks.run_scale [--operations N] [--structures list,cache]
"""

import argparse
import json
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.cost import Cost, cost_of
from corpora.labels import WORKLOADS
from corpora.mutants.edits import Edit, edits
from corpora.mutants.trial import trial
from corpora.packages import Package, manifest


@dataclass(frozen=True)
class Case:
    """The last `store` in `file` is skipped in one call of the million."""

    package: str
    file: str
    store: str


CASES = {
    "list": Case("pyllist", "pyllist/dllist.py", "node.next._dllistnode__prev = node.prev"),
    "cache": Case("cachetools", "cachetools/__init__.py", "next.prev = prev"),
}


def watch(
    package: Package, arguments: Sequence[str], environment: Mapping[str, str]
) -> tuple[Cost, list[str]]:
    """The cost of a run, and the functions that it blames."""
    with TemporaryDirectory() as scratch:
        report = Path(scratch, "report.json")
        command = [str(Path(sys.executable).with_name("heapgnn")), "run"]
        command += ["--python", sys.executable, "--source", package.modules[0]]
        command += ["--format", "json", "--output", str(report)]
        usage = cost_of([*command, *arguments], environment=environment)
        findings = json.loads(report.read_bytes())["findings"]
    return usage, [f"{finding['code']} {finding['function']}" for finding in findings]


def slip(package: Package, case: Case) -> Edit:
    source = (package.root / case.file).read_bytes()
    *_, edit = (
        edit
        for edit in edits(source, {"prev"})
        if source[edit.start : edit.end] == case.store.encode()
    )
    return replace(edit, operator="drop", text=f"if not slip: {case.store}")


def report(name: str, operations: int) -> None:
    case, script = CASES[name], str(WORKLOADS / "scale" / f"{name}.py")
    (package,) = (package for package in manifest() if package.name == case.package)
    full, quarter = [script, str(operations)], [script, str(operations // 4)]
    plain = cost_of([sys.executable, *full], environment=package.environment(), allowed=(0,))
    watched, alarms = watch(package, full, package.environment())
    shorter, _ = watch(package, quarter, package.environment())
    edit = slip(package, case)
    with trial(package, (case.file, edit)) as changed:
        faulty, found = watch(package, full, changed.environment(20 * plain.cpu))
    print(
        f"{name} ({package.name}): {plain.cpu:.1f} s plain, "
        f"{watched.cpu / plain.cpu:.2f}× watched, "
        f"{faulty.cpu / plain.cpu:.2f}× with the fault\n"
        f"  peak MiB: {plain.mebibytes:.0f} plain, {watched.mebibytes:.0f} watched, "
        f"{shorter.mebibytes:.0f} watched for a quarter as long\n"
        f"  alarms when sound: {alarms}\n"
        f"  one store skipped in {edit.function}: {found}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--operations", type=int, default=1_000_000)
    parser.add_argument("--structures", default=",".join(CASES))
    options = parser.parse_args()
    for name in options.structures.split(","):
        report(name, options.operations)


if __name__ == "__main__":
    main()
