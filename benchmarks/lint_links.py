"""HG104 beside two plain rules: link mutants and real bugs found, and alarms on sound code.

python -m benchmarks.lint_links [--split test] [--show]
"""

import argparse
import re
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from corpora.link_model.collection import structures
from corpora.link_model.real_bugs import real_bugs
from corpora.link_model.samples import bare, edited, edited_fields
from corpora.lint_corpus.packages import selection, source_files
from corpora.packages import SPLITS, Split
from extractors.source.collector import collecting_rarely
from extractors.source.parsing.text import SourceError
from extractors.source.project import Module, Project
from heapgnn.lint.links import CODE
from heapgnn.lint.links.analysis import Analysis
from heapgnn.lint.links.cases import Case, cases_of
from heapgnn.lint.links.gate import may_maintain_links
from heapgnn.lint.links.habits import Habit
from heapgnn.lint.links.wording import function_name
from heapgnn.lint.thresholds import DEFAULT_CONFIDENCE

CURVE = (0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
OPERATORS = ("drop", "swap", "misdirect")
_INVERSES = [("next", "prev"), ("prev", "next"), ("left|right|child", "parent")]


class Alarm(NamedTuple):
    function: str
    field: str
    score: float
    text: str = ""


Alarms = dict[str, list[Alarm]]
"""By detector."""


class Fault(NamedTuple):
    """`anyway` is what the file raises without the fault."""

    name: str
    kinds: tuple[str, ...]
    function: str
    fields: frozenset[str]
    alarms: Alarms
    anyway: Alarms

    def hits(self, detector: str, least: float) -> list[Alarm]:
        before = {each[:2] for each in self.anyway[detector] if each.score >= least}
        found = (each for each in self.alarms[detector] if each.function == self.function)
        return [each for each in found if each.score >= least and each[:2] not in before]


def by_precedent(cases: list[Case]) -> Iterator[Alarm]:
    """Scores a gap by how many other functions make the update, where none leaves it out."""
    for case in cases:
        for gap, place in case.places.items():
            for kept in (1, 2, 3):
                if f"peers {kept} to 0" in case.sketch.vertices[gap].facts:
                    yield Alarm(function_name(case.function), place.pairing.other.name, kept)


def by_names(cases: list[Case]) -> Iterator[Alarm]:
    """A `next` that no `prev` answers, the reverse, or a child that is given no `parent`."""
    for case in cases:
        for _, (habit, _, stored, other), _ in case.places.values():
            if habit is Habit.ANSWER and any(
                re.search(one, stored.name) and re.search(back, other.name)
                for one, back in _INVERSES
            ):
                yield Alarm(function_name(case.function), other.name, 1)


class Detectors:
    def __init__(self) -> None:
        self.project, self._analysis = Project(), Analysis()

    def __call__(self, module: Module | None) -> Alarms:
        is_read = module and may_maintain_links(module.text.data)
        cases = cases_of(self.project, module) if module and is_read else []
        network = [
            Alarm(
                each.function or "",
                each.sequence[0].decision.removeprefix("lacks "),
                each.confidence or 0,
                f"{each.path}:{each.line} {each.function}: {each.message}",
            )
            for each in self._analysis.findings(cases, CURVE[0])
        ]
        return {CODE: network, "precedent": [*by_precedent(cases)], "names": [*by_names(cases)]}


@dataclass
class Results:
    faults: list[Fault] = field(default_factory=list)
    sound: list[Alarms] = field(default_factory=list)
    released: list[Alarms] = field(default_factory=list)
    lines: int = 0

    def share(self, kind: str, is_hit: Callable[[Fault], object]) -> str:
        faults = [each for each in self.faults if kind in each.kinds]
        hits = sum(bool(is_hit(each)) for each in faults)
        return f"{hits}/{len(faults)} {hits / max(len(faults), 1):.0%}"

    def row(self, detector: str, least: float) -> list[str]:
        def count(alarms: Alarms) -> int:
            return len({each[:2] for each in alarms[detector] if each.score >= least})

        kinds = ("mutant", *OPERATORS, "real")
        files = sum(count(each) > 0 for each in self.sound)
        released = sum(map(count, self.released))
        return [
            f"{detector} {least}",
            *(self.share(kind, lambda each: each.hits(detector, least)) for kind in kinds),
            f"{files}/{len(self.sound)} {files / len(self.sound):.1%}",
            f"{released} {released / self.lines * 10_000:.2f}",
        ]


def measure_structures(split: Split, detect: Detectors, results: Results) -> None:
    bugs = real_bugs(split)
    silence = detect(None)
    for group in ("packages", "programs"):
        paths, mutated = structures(group, split)
        for path in dict.fromkeys([*paths, *mutated]):
            module = detect.project.load(path)
            anyway, own = detect(module), [bug for bug in bugs if bug.path == path]
            if not own:
                results.sound.append(anyway)
            for bug in own:
                name, fields = f"{path} {bug.function}", frozenset([bare(bug.lacks)])
                results.faults.append(Fault(name, ("real",), bug.function, fields, anyway, silence))
            for mutant in mutated.get(path, ()):
                edit = mutant.edit
                if mutant.outcome == "damaged":
                    name = f"{path}:{edit.line} {edit.operator} {edit.text!r}"
                    kinds = ("mutant", group, edit.operator)
                    alarms, fields = detect(edited(module, [edit])), edited_fields(module, edit)
                    results.faults.append(Fault(name, kinds, edit.function, fields, alarms, anyway))


def measure_released(split: Split, detect: Detectors, results: Results) -> None:
    results.lines = sum(sum(files.values()) for files in selection(split).values())
    paths = [path for _, path in source_files(split)]
    sources = [path.read_bytes() for path in paths]
    started = time.process_time()
    passed = [path for path, data in zip(paths, sources, strict=True) if may_maintain_links(data)]
    glance, analysis = time.process_time() - started, 0.0
    for module in _readable(detect.project, passed):
        started = time.process_time()
        results.released.append(detect(module))
        analysis += time.process_time() - started
    print(f"{results.lines:,} released lines; {len(passed)} of {len(paths):,} files pass the gate")
    print(f"CPU seconds: {glance:.2f} for the gate, {analysis:.2f} for those files once parsed")


def _readable(project: Project, paths: Iterable[Path]) -> Iterator[Module]:
    for path in paths:
        try:
            yield project.load(path)
        except SourceError as error:
            print(f"skipped {path}: {error}")


def report(results: Results, least: float) -> None:
    heading = ["", "mutants", *OPERATORS, "real bugs", "sound files", "per 10,000"]
    rows = [results.row(CODE, each) for each in sorted({*CURVE, least})]
    rows += [*(results.row("precedent", each) for each in (1, 2, 3)), results.row("names", 1)]
    for row in (heading, *rows):
        print("".join(f"{cell:<14}" for cell in row))
    print(f"At the default of {least}:")
    for group in ("packages", "programs"):
        print(f"  mutants of {group}", results.share(group, lambda each: each.hits(CODE, least)))

    def names_the_field(fault: Fault) -> bool:
        return any(bare(alarm.field) in fault.fields for alarm in fault.hits(CODE, least))

    for kind in ("drop", "real"):
        print(f"  {kind}: found, with the right field", results.share(kind, names_the_field))


def show(results: Results, least: float) -> None:
    def listed(title: str, files: Sequence[Alarms]) -> None:
        for alarm in (alarm for file in files for alarm in file[CODE] if alarm.score >= least / 2):
            print(f"{title} {alarm.score:.2f} {alarm.text}")

    listed("sound", results.sound)
    listed("released", results.released)
    for fault in results.faults:
        if not fault.hits(CODE, least):
            print("missed", fault.kinds[0], fault.name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=SPLITS, default="validation")
    parser.add_argument("--show", action="store_true", help="list the alarms and the misses")
    options = parser.parse_args()
    detect, results = Detectors(), Results()
    with collecting_rarely():
        measure_structures(options.split, detect, results)
        measure_released(options.split, detect, results)
    report(results, DEFAULT_CONFIDENCE[CODE])
    if options.show:
        show(results, DEFAULT_CONFIDENCE[CODE])


if __name__ == "__main__":
    main()
