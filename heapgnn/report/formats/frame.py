"""The source line beneath a finding in the text report, with its suggested repair."""

import unicodedata
from typing import TYPE_CHECKING

from heapgnn.report.records import Finding
from heapgnn.report.sources import Sources
from heapgnn.report.wording import printable

if TYPE_CHECKING:
    from heapgnn.report.formats.text import Page

_LEAST_CONTEXT = 20


def add_frame(page: "Page", finding: Finding, sources: Sources, indent: str) -> None:
    source, replacement = sources.line(finding), finding.replacement
    if source:
        gutter = f"{indent}{finding.line} │ "
        start, end = finding.column - 1, sources.end_column(finding) - 1
        pieces = source[:start].lstrip(), source[start:end], source[end:].rstrip()
        before, marked, after = map(printable, pieces)
        before, marked, after = _cropped(before, marked, after, page.view.width - len(gutter))
        page.add(page.paint(gutter, dim=True), before, marked, after)
        carets = " " * _cells(before) + "^" * max(_cells(marked), 1)
        page.add(page.paint("│ ".rjust(len(gutter)), dim=True), page.paint(carets, "red"))
        if replacement and finding.end_column and "\n" not in replacement:
            sign = page.paint("+ ".rjust(len(gutter)), "green")
            page.add(sign, before, page.paint(replacement, "green"), after)
            return
    for number, line in enumerate((replacement or "").splitlines()):
        lead = " " * len("suggested: ") if number else "suggested: "
        page.add(indent, page.paint(lead, dim=True), page.paint(line, "green"))


def _cropped(before: str, marked: str, after: str, width: int) -> tuple[str, str, str]:
    """A line that wraps would leave the carets under the wrong text."""
    if len(marked) > max(width, _LEAST_CONTEXT):
        marked, after = f"{marked[: max(width, _LEAST_CONTEXT) - 1]}…", ""
    room = max(width - len(marked), 2 * _LEAST_CONTEXT)
    if len(before) > (left := max(room // 2, room - len(after))):
        before = f"…{before[1 - left :]}"
    if len(after) > (right := room - len(before)):
        after = f"{after[: right - 1]}…"
    return before, marked, after


def _cells(text: str) -> int:
    return sum(
        0
        if unicodedata.category(c) in ("Mn", "Me")
        else 1 + (unicodedata.east_asian_width(c) in "WF")
        for c in text
    )
