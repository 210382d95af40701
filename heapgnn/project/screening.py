"""Which rules a project wants, and which of their findings it does not want to hear about."""

import os
from collections import defaultdict
from functools import cache
from pathlib import Path

from heapgnn.errors import HeapgnnError
from heapgnn.lint.thresholds import DEFAULT_CONFIDENCE, OFF_BY_DEFAULT
from heapgnn.project.baseline import Baseline
from heapgnn.project.settings import Project, parse_codes, parse_confidence
from heapgnn.project.suppression import Suppressions
from heapgnn.report.paths import shown
from heapgnn.report.records import Finding, Report
from heapgnn.report.sources import Sources
from heapgnn.rules import rules


class Screen:
    """Make it before the analysis, so that a bad option or file is refused before any work.

    Args:
        select: Codes or prefixes with commas between, in place of the project's own selection.
        ignore, extend_select: The same, on top of the project's own.
    """

    def __init__(
        self,
        select: str | None = None,
        ignore: str | None = None,
        baseline: Path | None = None,
        write_baseline: bool = False,
        extend_select: str | None = None,
        min_confidence: float | None = None,
    ) -> None:
        self._select = None if select is None else _codes(select)
        self._ignore, self._extend_select = _codes(ignore), _codes(extend_select)
        self._least = {} if min_confidence is None else parse_confidence(min_confidence)
        self._project, self._sources = Project(), Sources()
        if baseline is not None and not write_baseline and not baseline.exists():
            raise HeapgnnError(f"{baseline}: no such baseline; --write-baseline makes one")
        self._named_baseline, self._write_baseline = baseline, write_baseline
        self._baselines: dict[Path, Baseline] = {}
        self._own_baseline = self._baseline_for(Path.cwd())

    def thresholds(self, path: Path) -> dict[str, float]:
        """The minimum confidence of each lint rule that is to run on the absolute `path`."""
        least = DEFAULT_CONFIDENCE | self._project.settings(path.parent).least | self._least
        return {code: least[code] for code in sorted(self._selected(path) & least.keys())}

    def apply(self, report: Report) -> None:
        self._sources.supply(report.unsaved)
        suppressions = cache(lambda path: Suppressions(self._sources.lines(path)))
        selected = [f for f in report.findings if f.code in self._selected(_path_of(f))]
        spoken = [f for f in selected if not suppressions(f.path).silence(f.line, f.code)]
        governed: dict[Baseline, list[Finding]] = defaultdict(list)
        for finding in spoken:
            governed[self._baseline_for(_path_of(finding).parent)].append(finding)
        report.findings = []
        for baseline, findings in (governed or {self._own_baseline: []}).items():
            if self._write_baseline:
                baseline.accept(findings)
                report.notes.append(f"The baseline is written to {shown(baseline.path)}.")
            report.findings += baseline.new_among(findings)
        if suppressed := len(selected) - len(spoken):
            report.counts["suppressed_findings"] = suppressed
        if accepted := len(spoken) - len(report.findings):
            report.counts["baselined_findings"] = accepted

    def _baseline_for(self, folder: Path) -> Baseline:
        settings = self._project.settings(folder)
        path = self._named_baseline or settings.baseline
        if path not in self._baselines:
            self._baselines[path] = Baseline(path, self._sources)
        return self._baselines[path]

    def _selected(self, path: Path) -> frozenset[str]:
        settings = self._project.settings(path.parent)
        codes = self._select
        if codes is None:
            codes = frozenset(rules()) - OFF_BY_DEFAULT
            codes = codes if settings.select is None else settings.select
            codes = (codes | settings.extend_select) - settings.ignore
        return (codes | self._extend_select) - self._ignore - settings.ignored_in(path)


def _codes(option: str | None) -> frozenset[str]:
    return parse_codes([] if option is None else option.split(","))


def _path_of(finding: Finding) -> Path:
    return Path(os.path.abspath(finding.path))
