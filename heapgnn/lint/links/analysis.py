"""From the cases of a module to its findings."""

from pathlib import Path

from ggsnn.runtime import Runtime
from heapgnn.lint.links.cases import Case
from heapgnn.lint.links.network import Calibration, Encoder, suspicions
from heapgnn.lint.links.wording import finding
from heapgnn.lint.thresholds import LINKS
from heapgnn.report.records import Finding


class Analysis:
    def __init__(self, model: Path = LINKS) -> None:
        self._network = Runtime(model)
        self._encoder = Encoder(self._network.metadata["vocabulary"])
        self._calibration = Calibration(*self._network.metadata["calibration"])

    def findings(self, cases: list[Case], least: float) -> list[Finding]:
        problems = [self._encoder.problem(case.sketch) for case in cases]
        sequences = suspicions(self._network, problems, self._calibration, least)
        suspected = [
            (case, suspicion, case.places[suspicion.gap])
            for case, found in zip(cases, sequences, strict=True)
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
