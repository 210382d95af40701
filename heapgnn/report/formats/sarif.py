"""SARIF 2.1.0, with all that GitHub code scanning requires."""

import json
import os
from pathlib import Path
from urllib.parse import quote

from heapgnn import __version__
from heapgnn.report.formats import View
from heapgnn.report.records import Finding, Report
from heapgnn.report.sources import Sources
from heapgnn.report.wording import UNREADABLE, explanation, problems
from heapgnn.rules import Rule, rules

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
_LONGEST_DESCRIPTION = 1024
# In a message, brackets would start a link and braces a placeholder (sections 3.11.5 and 3.11.6).
_LITERAL = str.maketrans({"[": r"\[", "]": r"\]", "\\": "\\\\", "{": "{{", "}": "}}"})


def render(report: Report, view: View) -> str:
    sources, findings = Sources(report.unsaved), problems(report)
    level = "warning" if report.is_advisory else "error"
    driver = {
        "name": "heapgnn",
        "version": __version__,
        "rules": [_rule(rule) for rule in (*rules().values(), UNREADABLE)],
    }
    results = [
        _result(finding, level, fingerprint, sources)
        for finding, fingerprint in zip(findings, sources.fingerprints(findings), strict=True)
    ]
    run = {"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": results}
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _rule(rule: Rule) -> dict[str, object]:
    return {
        "id": rule.code,
        "shortDescription": {"text": rule.title},
        "fullDescription": {"text": rule.summary[:_LONGEST_DESCRIPTION]},
        "help": {"text": rule.summary, "markdown": rule.page},
    }


def _result(finding: Finding, level: str, fingerprint: str, sources: Sources) -> dict[str, object]:
    path = Path(finding.path)
    uri = path.as_uri() if path.is_absolute() else quote(os.fsencode(finding.path))
    region = {
        "startLine": finding.line,
        "startColumn": finding.column,
        "endLine": finding.line,
        "endColumn": sources.end_column(finding),
    }
    return {
        "ruleId": finding.code,
        "level": level,
        "message": {"text": explanation(finding).translate(_LITERAL)},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
        "partialFingerprints": {"heapgnn/v1": fingerprint},
    }
