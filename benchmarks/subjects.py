"""The real programs that the benchmarks of `heapgnn run` watch."""

import argparse
import dataclasses
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from corpora.labels import Workload, workloads
from corpora.packages import Package, Split
from heapgnn.report.records import Finding
from heapgnn.run.analysis import analyze_run
from heapgnn.run.process import Program

_TIMEOUT_SECONDS = 600


def add_selection(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--held-out", action="store_true", help="the test split alone")
    parser.add_argument("--packages", type=lambda names: names.split(","), help="only these")


def splits(options: argparse.Namespace) -> tuple[Split, ...]:
    return ("test",) if options.held_out else ("train", "validation")


def selected(options: argparse.Namespace) -> list[Workload]:
    return [
        workload
        for split in splits(options)
        for workload in workloads(split)
        if options.packages is None or workload.package.name in options.packages
    ]


def script_subject(script: Path) -> Program:
    return Program(
        (str(script),),
        python=sys.executable,
        cwd=script.parent,
        output=subprocess.DEVNULL,
        timeout=_TIMEOUT_SECONDS,
    )


def workload_subject(script: Path, package: Package) -> Program:
    return dataclasses.replace(
        script_subject(script), sources=tuple(package.modules), environment=package.environment()
    )


def tests_subject(package: Package) -> Program:
    return dataclasses.replace(
        workload_subject(package.tests_root, package),
        arguments=package.test_arguments,
        cwd=package.tests_root,
    )


def findings_of(subject: Program, environment: Mapping[str, str] | None = None) -> list[Finding]:
    watched = dataclasses.replace(subject, environment=environment or subject.environment)
    return analyze_run(watched)[0].findings
