"""A GitLab Code Quality report."""

import json

from heapgnn.report.formats import View
from heapgnn.report.records import Report
from heapgnn.report.sources import Sources
from heapgnn.report.wording import UNREADABLE, headline, problems


def render(report: Report, view: View) -> str:
    sources, findings = Sources(report.unsaved), problems(report)
    severity = "minor" if report.is_advisory else "major"
    issues = [
        {
            "description": f"{finding.code} {headline(finding)}",  # the check's name is not shown
            "check_name": finding.code,
            "fingerprint": fingerprint,
            "severity": "blocker" if finding.code == UNREADABLE.code else severity,
            "location": {"path": finding.path, "lines": {"begin": finding.line}},
        }
        for finding, fingerprint in zip(findings, sources.fingerprints(findings), strict=True)
    ]
    return json.dumps(issues, indent=2) + "\n"
