"""HG104: a link is stored, and an update that must go with it is missing."""

from functools import cached_property
from typing import TYPE_CHECKING

from heapgnn.lint.links.gate import may_maintain_links

if TYPE_CHECKING:
    from extractors.source.project import Module, Project
    from heapgnn.lint.links.analysis import Analysis
    from heapgnn.report.records import Finding

CODE = "HG104"


class LinkRule:
    """Nothing slow is imported or loaded until a file passes the gate."""

    def examine(self, project: "Project", module: "Module", least: float) -> list["Finding"]:
        if not may_maintain_links(module.text.data):
            return []
        from heapgnn.lint.links.cases import cases_of

        cases = cases_of(project, module)
        return self._analysis.findings(cases, least) if cases else []

    @cached_property
    def _analysis(self) -> "Analysis":
        from heapgnn.lint.links.analysis import Analysis

        return Analysis()
