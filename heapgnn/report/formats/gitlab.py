"""A GitLab Code Quality report."""

import json

from heapgnn.report.formats import View
from heapgnn.report.records import Report
from heapgnn.report.sources import Sources
from heapgnn.report.wording import UNREADABLE, problems


def render(report: Report, view: View) -> str:
    findings = problems(report)
    issues = [
        {
            "description": f"{finding.code} {finding.message}",  # the check's name is not shown
            "check_name": finding.code,
            "fingerprint": fingerprint,
            "severity": "blocker" if finding.code == UNREADABLE.code else "major",
            "location": {"path": finding.path, "lines": {"begin": finding.line}},
        }
        for finding, fingerprint in zip(findings, Sources().fingerprints(findings), strict=True)
    ]
    return json.dumps(issues, indent=2) + "\n"
