"""Workflow commands, which GitHub Actions turns into annotations."""

from heapgnn.report.formats import View
from heapgnn.report.records import Report
from heapgnn.report.wording import counted, explanation, place

_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY = _MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def render(report: Report, view: View) -> str:
    lines = [
        _command(
            "error",
            f"{place(e.path, e.line)}: {e.message}",
            title="heapgnn",
            file=e.path,
            line=e.line,
        )
        for e in report.errors
    ]
    level = "warning" if report.is_advisory else "error"
    # GitHub shows only the first ten, so the surest come first and a total follows.
    for f in sorted(report.findings, key=lambda finding: -(finding.confidence or 1)):
        message = f"{place(f.path, f.line, f.column)}: {f.code} {explanation(f)}"
        span = {"line": f.line, "endLine": f.line, "col": f.column, "endColumn": f.end_column}
        lines.append(_command(level, message, title=f"heapgnn ({f.code})", file=f.path, **span))
    if lines:
        findings, errors = len(report.findings), len(report.errors)
        lines.append(f"heapgnn: {counted(findings, 'findings')}, {counted(errors, 'errors')}")
    return "".join(f"{line}\n" for line in lines)


def _command(level: str, message: str, **properties: str | int | None) -> str:
    pairs = (f"{k}={str(v).translate(_PROPERTY)}" for k, v in properties.items() if v is not None)
    return f"::{level} {','.join(pairs)}::{message.translate(_MESSAGE)}"
