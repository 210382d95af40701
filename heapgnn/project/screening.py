"""Takes out of a report the findings that the project does not want to hear about."""

import os
from pathlib import Path

from heapgnn.errors import HeapgnnError
from heapgnn.project.baseline import Baseline
from heapgnn.project.settings import Project, parse_codes
from heapgnn.project.suppression import is_suppressed
from heapgnn.report.paths import shown
from heapgnn.report.records import Finding, Report
from heapgnn.report.sources import Sources


class Screen:
    """Make it before the analysis, so that a bad option or file is refused before any work.

    Args:
        select: Codes or prefixes with commas between, in place of the project's own selection.
        ignore: The same, on top of the project's own.
    """

    def __init__(
        self,
        select: str | None = None,
        ignore: str | None = None,
        baseline: Path | None = None,
        write_baseline: bool = False,
    ) -> None:
        self._select = None if select is None else parse_codes(select.split(","))
        self._ignore = parse_codes([] if ignore is None else ignore.split(","))
        self._project, self._sources = Project(), Sources()
        settings = self._project.settings(Path.cwd())
        if baseline is not None and not write_baseline and not baseline.exists():
            raise HeapgnnError(f"{baseline}: no such baseline; --write-baseline makes one")
        self._baseline_path = baseline or settings.baseline
        self._baseline = Baseline(self._baseline_path, self._sources)
        self._write_baseline = write_baseline

    def apply(self, report: Report) -> None:
        selected = list(filter(self._is_selected, report.findings))
        spoken = [
            finding
            for finding in selected
            if not is_suppressed(self._sources.lines(finding.path), finding.line, finding.code)
        ]
        if self._write_baseline:
            self._baseline.accept(spoken)
            report.notes.append(f"The baseline is written to {shown(self._baseline_path)}.")
        report.findings = self._baseline.new_among(spoken)
        if suppressed := len(selected) - len(spoken):
            report.counts["suppressed_findings"] = suppressed
        if accepted := len(spoken) - len(report.findings):
            report.counts["baselined_findings"] = accepted

    def _is_selected(self, finding: Finding) -> bool:
        path = Path(os.path.abspath(finding.path))
        settings = self._project.settings(path.parent)
        select, ignore = settings.select, settings.ignore
        if self._select is not None:
            select, ignore = self._select, frozenset()
        unwanted = ignore | self._ignore | settings.ignored_in(path)
        return (select is None or finding.code in select) and finding.code not in unwanted
