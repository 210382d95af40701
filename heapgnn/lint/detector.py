"""Runs the selected lint rules on one module."""

from collections.abc import Mapping
from functools import cached_property

from extractors.source.parsing.syntax import room_to_recurse
from extractors.source.project import Module, Project
from heapgnn.lint import links
from heapgnn.lint.names.problem import CODES
from heapgnn.lint.names.rules import NameRules
from heapgnn.report.records import Finding


class Detector:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._links = links.LinkRule()

    @cached_property
    def _names(self) -> NameRules:
        return NameRules()

    def examine(self, module: Module, least: Mapping[str, float]) -> list[Finding]:
        """`least` is the minimum confidence of each rule to run."""
        findings = []
        if not least.keys().isdisjoint(CODES.values()):
            with room_to_recurse():
                findings += self._names.examine(self._project, module, least)
        if links.CODE in least:
            findings += self._links.examine(self._project, module, least[links.CODE])
        return findings
