"""From a module to its findings."""

from functools import cached_property
from pathlib import Path

from extractors.source.parsing.syntax import room_to_recurse
from extractors.source.project import Module, Project
from ggsnn.runtime import Runtime
from heapgnn.lint.links.cases import Case, Survey
from heapgnn.lint.links.code import Code
from heapgnn.lint.links.network import Encoder, suspicions
from heapgnn.lint.links.readings import readings
from heapgnn.lint.links.wording import finding
from heapgnn.report.records import Finding

MODEL = Path(__file__).parents[2] / "models" / "links.ggsnn"


def cases_of(project: Project, module: Module) -> list[Case]:
    with room_to_recurse():
        code = Code(project, module)
        return list(Survey(code, readings(code)).cases())


class Analysis:
    def findings(self, project: Project, module: Module, least: float) -> list[Finding]:
        if not (cases := cases_of(project, module)):
            return []
        network, encoder = self._model
        problems = [(case.sketch, encoder.encode(case.sketch)) for case in cases]
        suspected = [
            (case, suspicion, case.places[suspicion.gap])
            for case, found in zip(cases, suspicions(network, problems, least), strict=True)
            for suspicion in found
        ]
        # A helper's fault is reported in the helper, and not again at each call.
        blamed = {(case.function, place.pairing.other) for case, _, place in suspected}
        findings = [
            finding(case, suspicion)
            for case, suspicion, place in suspected
            if not any(
                (function, place.pairing.other) in blamed
                and function.node.start <= node.start < function.node.end
                for node in place.chain[1:]
                for function in (each.function for each in cases if each is not case)
            )
        ]
        return sorted(findings, key=lambda each: (each.line, each.column))

    @cached_property
    def _model(self) -> tuple[Runtime, Encoder]:
        network = Runtime(MODEL)
        return network, Encoder(network.metadata["vocabulary"])
