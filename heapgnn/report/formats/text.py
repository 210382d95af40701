"""The report for a person at a terminal."""

import textwrap
from collections.abc import Iterator, Sequence

import typer

from heapgnn.report.formats import View
from heapgnn.report.formats.frame import add_frame
from heapgnn.report.formats.memory_text import add_comparison, add_heap
from heapgnn.report.records import Finding, Invariant, Report, Structure, TraceStep
from heapgnn.report.sources import Sources
from heapgnn.report.wording import evidence, grounds, headline, links_of, place, printable, summary

_OWNERS_SHOWN = 3
_INDENT = "    "


class Page:
    """Lines of output. Every piece goes through `paint`, so a program's names stay plain text."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._lines: list[str] = []

    def paint(self, text: str, colour: str | None = None, *, dim: bool = False) -> str:
        text = printable(text)
        if not self.view.colour or not (colour or dim):
            return text
        return typer.style(text, fg=colour, dim=dim or None)

    def add(self, *painted: str) -> None:
        self._lines.append("".join(painted).rstrip())

    def gap(self) -> None:
        if self._lines and self._lines[-1]:
            self._lines.append("")

    def paragraph(self, text: str, lead: str = "", *, dim: bool = True) -> None:
        width = max(self.view.width - len(lead), 1)
        for line in textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False):
            self.add(lead, self.paint(line, dim=dim))
            lead = " " * len(lead)

    def text(self) -> str:
        return "".join(f"{line}\n" for line in self._lines)


def render(report: Report, view: View) -> str:
    page, sources = Page(view), Sources(report.unsaved)
    if report.comparison:
        add_comparison(page, report.comparison)
        for sentence in report.notes:
            page.paragraph(sentence)
        return page.text().rstrip() + "\n"
    for heap in report.heaps:
        add_heap(page, heap)
    for structure in report.structures:
        _add_structure(page, structure)
    for invariant in report.invariants:
        page.gap()
        _add_invariant(page, invariant)
    for finding in report.findings:
        page.gap()
        _add_finding(page, finding, sources)
    page.gap()
    for error in report.errors:
        where = page.paint(f"{place(error.path, error.line)}: ")
        page.add(where, page.paint("error: ", "red"), page.paint(error.message))
    page.gap()
    for sentence in (summary(report), *report.notes):
        page.paragraph(sentence)
    return page.text()


def _add_structure(page: Page, structure: Structure) -> None:
    """One line where it fits, and otherwise the name and shape with the rest beneath them."""
    heading = [
        (place(structure.path, structure.line), None),
        (structure.node_type, "cyan"),
        (structure.shape, "yellow"),
    ]
    facts: list[tuple[str, str | None]] = [(fact, None) for fact in _facts(structure)]
    facts.append((evidence(structure), "green" if structure.evidence == "heap" else "magenta"))
    used = 0
    parts: list[str] = []
    for place_in_row, (text, colour) in enumerate([*heading, *facts]):
        if place_in_row >= len(heading) and used + len(text) > page.view.width:
            page.add(*parts)
            used, parts = len(_INDENT), [_INDENT]
        parts += [page.paint(text, colour), "  "]
        used += len(text) + 2
    page.add(*parts)
    if page.view.trace:
        _add_trace(page, structure.sequence)


def _facts(structure: Structure) -> Iterator[str]:
    yield structure.formula or links_of(structure)
    roots = [owner.root for owner in structure.owners]
    if roots and not (structure.formula and all(root in structure.formula for root in roots)):
        yield f"held by {_folded(roots)}"


def _folded(roots: Sequence[str]) -> str:
    """`Cache.head, .tail`, and a count of those left out."""
    names, previous = [], ""
    for root in roots[:_OWNERS_SHOWN]:
        holder = root.rpartition(".")[0]
        names.append(root.removeprefix(holder) if holder == previous else root)
        previous = holder
    more = len(roots) - len(names)
    return ", ".join(names) + (f" and {more:,} more" if more else "")


def _add_trace(page: Page, sequence: Sequence[TraceStep]) -> None:
    decisions = max((len(step.decision) for step in sequence), default=0)
    nodes = max((len(step.node or "") for step in sequence), default=0)
    for number, step in enumerate(sequence, 1):
        row = f"{number:>2}. {step.decision:{decisions}}  {step.node or '':{nodes}}"
        page.add(_INDENT, page.paint(f"{row}  {step.probability:.3f}", dim=True))


def _add_invariant(page: Page, invariant: Invariant) -> None:
    function = f" in {invariant.function}" if invariant.function else ""
    page.add(page.paint(f"{place(invariant.path, invariant.line)}: invariant{function}"))
    page.add(_INDENT, page.paint(invariant.formula or "no formula proved", "yellow"))
    rows: list[str] = []
    for fact in invariant.facts:
        if rows and len(f"{_INDENT}{rows[-1]} ∧ {fact}") <= page.view.width:
            rows[-1] += f" ∧ {fact}"
        else:
            rows.append(f"∧ {fact}" if rows or invariant.formula else fact)
    for row in rows:
        page.add(_INDENT, page.paint(row))
    for sentence in grounds(invariant):
        page.paragraph(sentence, _INDENT)
    if page.view.trace:
        _add_trace(page, invariant.sequence)


def _add_finding(page: Page, finding: Finding, sources: Sources) -> None:
    where = page.paint(f"{place(finding.path, finding.line, finding.column)}: ")
    page.add(where, page.paint(finding.code, "red"), page.paint(f" {headline(finding)}"))
    add_frame(page, finding, sources, _INDENT)
    for detail in finding.details:
        page.add(_INDENT, page.paint(detail))
    for row in finding.drawing:
        page.add(_INDENT, "  ", page.paint(row, "cyan"))
    if page.view.trace:
        _add_trace(page, finding.sequence)
