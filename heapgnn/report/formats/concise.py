"""One line for each structure, finding and error, for grep and editors."""

from heapgnn.report.formats import View
from heapgnn.report.records import Report
from heapgnn.report.wording import links_of, place, printable


def render(report: Report, view: View) -> str:
    lines = [
        *(
            f"{place(s.path, s.line)}: {s.node_type} {s.shape} {links_of(s)}"
            for s in report.structures
        ),
        *(f"{place(f.path, f.line, f.column)}: {f.code} {f.message}" for f in report.findings),
        *(f"{place(e.path, e.line)}: error: {e.message}" for e in report.errors),
    ]
    return "".join(f"{printable(line)}\n" for line in lines)
