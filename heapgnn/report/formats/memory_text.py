"""The tables of memory in the text report."""

from typing import TYPE_CHECKING

from heapgnn.report import memory_wording as wording
from heapgnn.report.records import Change, Comparison, HeapSummary
from heapgnn.report.wording import counted, in_bytes

if TYPE_CHECKING:
    from heapgnn.report.formats.text import Page

_ROWS = 20
_ALL = "--format html or json lists all"


def add_heap(page: "Page", heap: HeapSummary) -> None:
    page.paragraph(wording.heap_heading(heap), dim=False)
    page.gap()
    rows = list(wording.nested(heap.parts))
    # A part is at least as large as those within it, so none is shown without its holder.
    shown = set(sorted(range(len(rows)), key=lambda row: -rows[row][1].total)[:_ROWS])

    def amount(size: int) -> str:
        return f"{in_bytes(size):>8} {size / max(heap.bytes, 1):>4.0%}  "

    for depth, part in (rows[row] for row in sorted(shown)):
        lead = amount(part.total) + _branch(depth)
        _add_row(page, lead, part.root, wording.description(part), list(wording.remarks(part)))
    if hidden := [rows[row] for row in range(len(rows)) if row not in shown]:
        outermost = sum(part.total for depth, part in hidden if not depth)
        _add_rest(page, amount(outermost), f"{counted(len(hidden), 'smaller parts')} ({_ALL})")
    for size, label in wording.remainder_rows(heap.remainder):
        _add_rest(page, amount(size), label)
    page.gap()


def add_comparison(page: "Page", comparison: Comparison) -> None:
    page.paragraph(wording.comparison_heading(comparison), dim=False)
    page.gap()
    rows = list(wording.nested_changes(comparison.changes))
    shown = set(sorted(range(len(rows)), key=lambda row: -_magnitude(rows[row][1]))[:_ROWS])

    def amount(size: int) -> str:
        return f"{wording.signed_bytes(size):>9}  "

    for depth, change in (rows[row] for row in sorted(shown)):
        description, remarks = wording.change_description(change), wording.change_remarks(change)
        lead = amount(change.growth) + _branch(depth)
        _add_row(page, lead, change.part.root, description, remarks)
    if hidden := [rows[row] for row in range(len(rows)) if row not in shown]:
        outermost = sum(change.growth for depth, change in hidden if not depth)
        _add_rest(page, amount(outermost), f"{counted(len(hidden), 'smaller changes')} ({_ALL})")
    for size, label in wording.remainder_rows(comparison.remainder, signed=True):
        _add_rest(page, amount(size), label)
    page.gap()


def _magnitude(change: Change) -> int:
    """No less than that of a change within it, so that none is shown without its holder."""
    return max(abs(change.growth), abs(change.own_growth), *map(_magnitude, change.changes))


def _branch(depth: int) -> str:
    return "  " * (depth - 1) + "└ " * (depth > 0)


def _add_row(page: "Page", lead: str, root: str, description: str, remarks: list[str]) -> None:
    indent = " " * (len(lead) + 2)
    if len(lead) + len(root) + 2 + len(description) <= page.view.width:
        page.add(lead, page.paint(root, "cyan"), "  ", page.paint(description, "yellow"))
    else:
        page.add(lead, page.paint(root, "cyan"))
        page.add(indent, page.paint(description, "yellow"))
    for remark in remarks:
        page.paragraph(remark, lead=indent)


def _add_rest(page: "Page", lead: str, label: str) -> None:
    page.paragraph(label, lead=lead)
