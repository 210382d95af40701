"""What `heapgnn run` reports on unmodified code: packages' tests, workloads, corpus programs.

python -m benchmarks.run_alarms [--held-out] [--packages a,b] [--kinds tests,workloads,programs]

The kind `strangers` fetches and runs the tests of five packages outside the corpus.
"""

import argparse
from collections.abc import Iterator
from typing import Any

from benchmarks.subjects import (
    add_selection,
    script_subject,
    selected,
    splits,
    tests_subject,
    workload_subject,
)
from corpora.labels import Label, program_files
from corpora.packages import Package, fetch
from heapgnn.run.analysis import analyze_run
from heapgnn.run.process import Program


def _stranger(name: str, version: str, licence: str, **rest: Any) -> Package:
    return Package(name, version, licence, "test", "ordinary", [name], **rest)


_STRANGERS = [
    _stranger("cssselect", "1.2.0", "BSD-3-Clause", tests="tests", requires=["lxml==5.3.0"]),
    _stranger("mistletoe", "1.4.0", "MIT", tests="test", requires=["parameterized==0.9.0"]),
    # Its other tests time the wall clock.
    _stranger("simpy", "4.1.1", "MIT", tests="tests", pytest=["-k", "not (test_rt or benchmark)"]),
    _stranger("sqlparse", "0.5.1", "BSD-3-Clause", tests="tests"),
    _stranger("toolz", "1.0.0", "BSD-3-Clause", tests="toolz/tests"),
]


def subjects(kind: str, options: argparse.Namespace) -> Iterator[tuple[str, Program]]:
    if kind == "strangers":
        for package in _STRANGERS:
            if options.packages is None or package.name in options.packages:
                fetch(package)
                yield package.name, tests_subject(package)
        return
    if kind == "programs":
        for split in splits(options):
            for file in program_files(split):
                yield f"{file.origin}/{file.path.name}", script_subject(file.path)
        return
    for workload in selected(options):
        package = workload.package
        if kind == "workloads":
            yield package.name, workload_subject(workload.path, package)
        elif package.tests:
            yield package.name, tests_subject(package)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_selection(parser)
    parser.add_argument("--kinds", default="tests,workloads,programs")
    options = parser.parse_args()
    for kind in options.kinds.split(","):
        runs = alarmed = with_structures = failed = 0
        for name, subject in subjects(kind, options):
            report, exit_code = analyze_run(subject)
            runs += 1
            alarmed += bool(report.findings)
            with_structures += bool(report.structures)
            if kind == "strangers":
                print(name, report.counts, *map(Label.of, report.structures), *report.notes)
            if exit_code:
                failed += 1
                print(f"{name}: exit code {exit_code}")
            for finding in report.findings:
                where = f"{finding.code} {finding.function}:{finding.line}"
                print(f"{name}: {where} {finding.details[:1]} {finding.test or ''}", flush=True)
        print(
            f"{kind}: alarms in {alarmed} of {runs} runs; "
            f"{with_structures} showed a structure, {failed} failed",
            flush=True,
        )


if __name__ == "__main__":
    main()
