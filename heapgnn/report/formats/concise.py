"""One line for each structure, invariant, finding and error, for grep and editors."""

from heapgnn.report.formats import View
from heapgnn.report.records import Report
from heapgnn.report.wording import headline, links_of, place, printable, statement


def render(report: Report, view: View) -> str:
    lines = [
        *(
            f"{place(s.path, s.line)}: {s.node_type} {s.shape} {links_of(s)}"
            for s in report.structures
        ),
        *(
            f"{place(i.path, i.line)}: {statement(i)} [{i.checked_visits} of {i.visits} visits]"
            for i in report.invariants
        ),
        *(f"{place(f.path, f.line, f.column)}: {f.code} {headline(f)}" for f in report.findings),
        *(f"{place(e.path, e.line)}: error: {e.message}" for e in report.errors),
    ]
    return "".join(f"{printable(line)}\n" for line in lines)
