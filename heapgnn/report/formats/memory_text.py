"""The tables of memory in the text report."""

from typing import TYPE_CHECKING

from heapgnn.report import memory_wording as wording
from heapgnn.report.records import Comparison, HeapSummary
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
        lead = amount(part.total) + "  " * (depth - 1) + "└ " * (depth > 0)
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
    changes = comparison.changes
    shown = set(sorted(range(len(changes)), key=lambda row: -abs(changes[row].growth))[:_ROWS])

    def amount(size: int) -> str:
        return f"{wording.signed_bytes(size):>9}  "

    for change in (changes[row] for row in sorted(shown)):
        description, remarks = wording.change_description(change), wording.change_remarks(change)
        _add_row(page, amount(change.growth), change.part.root, description, remarks)
    if hidden := [changes[row].growth for row in range(len(changes)) if row not in shown]:
        _add_rest(page, amount(sum(hidden)), f"{counted(len(hidden), 'smaller changes')} ({_ALL})")
    for size, label in wording.remainder_rows(comparison.remainder, signed=True):
        _add_rest(page, amount(size), label)
    page.gap()


def _add_row(page: "Page", lead: str, root: str, description: str, remarks: list[str]) -> None:
    indent = " " * (len(lead) + 2)
    if len(lead) + len(root) + 2 + len(description) <= page.view.width:
        page.add(lead, page.paint(root, "cyan"), "  ", page.paint(description, "yellow"))
    else:
        page.add(lead, page.paint(root, "cyan"))
        page.add(indent, page.paint(description, "yellow"))
    for remark in remarks:
        page.add(indent, page.paint(remark, dim=True))


def _add_rest(page: "Page", lead: str, label: str) -> None:
    page.paragraph(label, lead=lead)
