"""The report as one page that needs no script and no network."""

from collections.abc import Iterator
from importlib.resources import files

from heapgnn.report.formats import View
from heapgnn.report.formats.html.markup import Markup, joined, tag
from heapgnn.report.formats.html.memory import comparison_section, heap_section, structures_section
from heapgnn.report.formats.html.schematic import schematic
from heapgnn.report.records import Finding, Invariant, Report, Structure
from heapgnn.report.sources import Sources
from heapgnn.report.wording import (
    counted,
    evidence,
    grounds,
    headline,
    in_bytes,
    links_of,
    place,
    statement,
    summary,
)

_CONTEXT = 3  # lines of source on each side of a finding
_OWNERS_OPEN = 5
_HEAD = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta http-equiv="Content-Security-Policy" content="default-src \'none\'; '
    "style-src 'unsafe-inline'\">"
)


def render(report: Report, view: View) -> str:
    style = Markup(files(__name__).joinpath("page.css").read_text("utf-8"))
    head = tag("head", _HEAD, tag("title", "heapgnn report"), tag("style", style))
    page = tag("html", head, tag("body", tag("main", _sections(report, view))), lang="en")
    # Whatever encoding the stream has, the page is then the UTF-8 that it claims to be.
    return f"<!doctype html>\n{page}\n".encode("ascii", "xmlcharrefreplace").decode()


def _sections(report: Report, view: View) -> Iterator[Markup | None]:
    sentences = report.notes if report.comparison else [summary(report), *report.notes]
    yield tag("header", tag("h1", "heapgnn"), [tag("p", sentence) for sentence in sentences])
    if report.errors:
        errors = [
            tag("li", tag("code", place(e.path, e.line)), " ", e.message) for e in report.errors
        ]
        yield tag("section", tag("h2", "Files that were not analysed"), tag("ul", errors))
    if report.findings:
        sources = Sources(report.unsaved)
        yield tag("section", tag("h2", "Findings"), [_finding(f, sources) for f in report.findings])
    if report.invariants:
        yield tag("section", tag("h2", "Invariants"), [_invariant(i) for i in report.invariants])
    if report.comparison:
        yield comparison_section(report.comparison)
    elif report.is_about_structures and not report.heaps:
        yield structures_section(report.structures)
    yield from (heap_section(heap, number) for number, heap in enumerate(report.heaps))
    if report.structures:
        cards = [_structure(each, number, view) for number, each in enumerate(report.structures)]
        yield tag("section", tag("h2", "Linked structures"), cards)


def _finding(finding: Finding, sources: Sources) -> Markup:
    function = finding.function and f" in {finding.function}"
    return tag(
        "article",
        tag("h3", tag("span", finding.code, class_="code"), " ", headline(finding)),
        tag("p", place(finding.path, finding.line, finding.column), function, class_="quiet"),
        _source(finding, sources),
        [tag("p", detail) for detail in finding.details],
        tag("pre", [tag("div", row) for row in finding.drawing]) if finding.drawing else None,
        class_="finding",
    )


def _invariant(invariant: Invariant) -> Markup:
    return tag(
        "article",
        tag("h3", tag("code", place(invariant.path, invariant.line))),
        tag("p", tag("code", statement(invariant))),
        [tag("p", sentence, class_="quiet") for sentence in grounds(invariant)],
    )


def _source(finding: Finding, sources: Sources) -> Markup | None:
    if not sources.line(finding):
        return None
    first = max(finding.line - _CONTEXT, 1)
    rows = []
    for number, line in enumerate(
        sources.lines(finding.path)[first - 1 : finding.line + _CONTEXT], first
    ):
        pieces = [line, "", ""]
        if number == finding.line:
            start, stop = finding.column - 1, sources.end_column(finding) - 1
            pieces = [line[:start], line[start:stop], line[stop:]]
        before, marked, after = (piece.replace("\t", "    ") for piece in pieces)
        code = joined([before, marked and tag("mark", marked), after])
        rows.append(tag("div", tag("span", str(number), class_="gutter"), code))
    return tag("pre", rows, class_="source")


def _structure(structure: Structure, number: int, view: View) -> Markup:
    where = structure.path and place(structure.path, structure.line)
    steps = [
        tag("li", f"{step.decision} {step.node or ''} ", tag("span", f"{step.probability:.3f}"))
        for step in structure.sequence
    ]
    caption = links_of(structure) + ("" if structure.picture else " (a typical instance)")
    return tag(
        "article",
        tag("h3", tag("code", structure.node_type), " ", structure.shape),
        tag("p", " · ".join(filter(None, (where, evidence(structure)))), class_="quiet"),
        structure.formula and tag("p", tag("code", structure.formula)),
        tag(
            "figure",
            Markup(structure.picture or schematic(structure)),
            tag("figcaption", caption, class_="quiet"),
        ),
        _owners(structure),
        tag("ol", steps, class_="quiet") if view.trace else None,
        id=f"structure-{number}",
    )


def _owners(structure: Structure) -> Markup | None:
    rows = [
        tag(
            "li",
            tag("code", owner.root),
            f" {counted(owner.nodes, 'nodes')}" if owner.nodes else None,
            f", {in_bytes(owner.bytes)}" if owner.bytes else None,
        )
        for owner in structure.owners
    ]
    if not rows:
        return None
    heading = tag("summary", counted(len(rows), "owners"))
    return tag("details", heading, tag("ul", rows), open="open" * (len(rows) <= _OWNERS_OPEN))
