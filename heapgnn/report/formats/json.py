"""The whole report as JSON."""

import json
from dataclasses import asdict
from typing import Any

from heapgnn.report.formats import View
from heapgnn.report.records import Report

FORMAT = 1


def render(report: Report, view: View) -> str:
    content: dict[str, Any] = {"format": FORMAT, **asdict(report)}
    del content["is_about_structures"], content["is_advisory"], content["unsaved"]
    for structure in content["structures"]:
        del structure["picture"]
    if not view.trace:
        for traced in (*content["structures"], *content["findings"], *content["invariants"]):
            traced["sequence"] = None
    return json.dumps(content, indent=2) + "\n"
