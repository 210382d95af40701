"""The output formats. Each is a module here, named as `--format` names it, with a `render`."""

from dataclasses import dataclass, replace
from enum import StrEnum
from importlib import import_module

from heapgnn.report.paths import shown
from heapgnn.report.records import Report


class Format(StrEnum):
    TEXT = "text"
    CONCISE = "concise"
    JSON = "json"
    HTML = "html"
    SARIF = "sarif"
    GITHUB = "github"
    GITLAB = "gitlab"


@dataclass(frozen=True)
class View:
    """How the reader wants a report shown."""

    trace: bool = False
    colour: bool = False
    width: int = 100


def render(report: Report, form: Format, view: View) -> str:
    text: str = import_module(f"{__name__}.{form}").render(_tidied(report), view)
    return text


def _tidied(report: Report) -> Report:
    """With short paths, and findings and errors in the order of their places."""
    findings = [replace(finding, path=shown(finding.path)) for finding in report.findings]
    errors = [replace(error, path=shown(error.path)) for error in report.errors]
    return replace(
        report,
        structures=[replace(s, path=s.path and shown(s.path)) for s in report.structures],
        invariants=[replace(i, path=shown(i.path)) for i in report.invariants],
        unsaved={shown(path): text for path, text in report.unsaved.items()},
        findings=sorted(findings, key=lambda f: (f.path, f.line, f.column, f.code)),
        errors=sorted(errors, key=lambda error: (error.path, error.line or 0)),
    )
