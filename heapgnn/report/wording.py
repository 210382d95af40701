"""The phrases that several formats share."""

import re

from heapgnn.report.records import Finding, Invariant, Report, Structure
from heapgnn.rules import Rule

_SUMMARY = "The file could not be read or parsed, so nothing in it was checked."
UNREADABLE = Rule("unreadable-file", "file not analysed", _SUMMARY, _SUMMARY)


def printable(text: str) -> str:
    """With control characters spelled out, so that a name cannot steer the terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else " " if c == "\t" else ascii(c)[1:-1] for c in text)


def place(path: str | None, *numbers: int | None) -> str:
    return ":".join([path or "?", *(str(number) for number in numbers if number is not None)])


def counted(number: int, plural: str) -> str:
    """`no files`, `1 file`, `2,000 files`. The noun is the phrase's first word that ends in s."""
    if number == 1:
        return "1 " + re.sub(r"(?<=ss)es\b|(?<!s)s\b", "", plural, count=1)
    return f"{number:,} {plural}" if number else f"no {plural}"


def in_bytes(size: float) -> str:
    """In decimal units, to about three figures."""
    power = sum(abs(size) >= 999.5 * 1000**below for below in range(3))
    scaled = size / 1000**power
    return f"{scaled:,.{int(power > 0 and abs(scaled) < 99.95)}f} {('B', 'kB', 'MB', 'GB')[power]}"


def links_of(structure: Structure) -> str:
    forward, back = ", ".join(structure.links), ", ".join(structure.back_links)
    return f"{forward} ⇄ {back}" if forward and back else forward or f"↑ {back}"


def headline(finding: Finding) -> str:
    """The message, with the confidence where the finding is a prediction from source."""
    if finding.confidence is None or not finding.code.startswith("HG1"):
        return finding.message
    return f"{finding.message} ({_short_of_certain(finding.confidence)})"


def _short_of_certain(confidence: float) -> str:
    """A prediction is never shown as a certainty."""
    return f"{min(confidence, 0.99):.2f}"


def explanation(finding: Finding) -> str:
    return "\n".join([headline(finding), *finding.details, *finding.drawing])


def problems(report: Report) -> list[Finding]:
    """The findings, then the errors as findings, so that a bad file never passes as clean."""
    errors = [
        Finding(UNREADABLE.code, e.path, e.line or 1, 1, None, e.message) for e in report.errors
    ]
    return [*report.findings, *errors]


def evidence(structure: Structure) -> str:
    if structure.evidence == "source":
        return f"predicted, {_short_of_certain(structure.confidence or 0)}"
    parts = ["intended but broken" if structure.broken else "verified"]
    if structure.nodes is not None:
        parts.append(counted(structure.nodes, "nodes"))
    if structure.bytes:
        parts.append(in_bytes(structure.bytes))
    return ", ".join(parts)


def statement(invariant: Invariant) -> str:
    if invariant.formula is None:
        return "no formula proved"
    return " ∧ ".join([invariant.formula, *invariant.facts])


def grounds(invariant: Invariant) -> list[str]:
    """Sentences on how far an invariant was proved."""
    visits, checked = invariant.visits, invariant.checked_visits
    extent = f"{checked:,} of {visits:,} visits"
    if checked == visits:
        extent = f"all {visits:,} visits" if visits > 1 else "the one visit"
    heaps = counted(invariant.heaps, "distinct heaps")
    if invariant.formula is None:
        return [*([f"Checked {extent} ({heaps})."] if checked else []), *invariant.notes]
    return [f"Proved at {extent} ({heaps}); {'; '.join(invariant.predicates)}.", *invariant.notes]


def summary(report: Report) -> str:
    found = []
    if report.is_about_structures:
        found.append(counted(len(report.structures), "linked structures"))
    if report.findings or not report.is_about_structures:
        found.append(counted(len(report.findings), "findings"))
    if report.errors:
        found.append(counted(len(report.errors), "errors"))
    examined = [counted(n, name.replace("_", " ")) for name, n in report.counts.items() if n]
    text = ", ".join(found) + (f" ({', '.join(examined)})" if examined else "")
    return f"{text[0].upper()}{text[1:]}."
