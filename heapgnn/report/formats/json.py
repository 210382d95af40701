"""The whole report as JSON."""

import json
from dataclasses import asdict
from typing import Any

from heapgnn.report.formats import View
from heapgnn.report.records import Report

FORMAT = 1


def render(report: Report, view: View) -> str:
    content: dict[str, Any] = {"format": FORMAT, **asdict(report)}
    for structure in content["structures"]:
        del structure["picture"]
        if not view.trace:
            structure["sequence"] = None
    for invariant in content["invariants"]:
        if not view.trace:
            invariant["sequence"] = None
    return json.dumps(content, indent=2) + "\n"
