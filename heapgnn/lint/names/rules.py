"""The findings of HG101 to HG103 in one module."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from functools import cached_property
from itertools import islice
from pathlib import Path

from extractors.source.project import Module, Project
from extractors.source.usage.context import Context
from extractors.source.usage.edits import edited
from extractors.source.usage.graph import Usage
from ggsnn.runtime import Runtime
from heapgnn.lint.names.calibration import chance, features
from heapgnn.lint.names.inquiry import Lead, leads, screened
from heapgnn.lint.names.wording import finding
from heapgnn.lint.thresholds import CONFIRM, SCREEN
from heapgnn.report.records import Finding

_UNITS_AT_ONCE = 64
_MOST_FAULTS = 8  # in one unit, each of which costs another reading of it


class NameRules:
    def __init__(self, screen: Path = SCREEN, confirm: Path = CONFIRM) -> None:
        self._screen, self._confirm_path = Runtime(screen), confirm

    @cached_property
    def _confirm(self) -> Runtime:
        return Runtime(self._confirm_path)

    def examine(
        self, project: Project, module: Module, least: Mapping[str, float]
    ) -> list[Finding]:
        context = Context(project, module)
        return self.findings((Usage(unit, context) for unit in context.units()), least)

    def findings(self, usages: Iterable[Usage], least: Mapping[str, float]) -> list[Finding]:
        return [each for rivals in self.leads(usages) for each in self._sequence(rivals, least)]

    def leads(self, usages: Iterable[Usage]) -> Iterator[list[Lead]]:
        waiting = iter(usages)
        while some := list(islice(waiting, _UNITS_AT_ONCE)):
            if glances := screened(self._screen, some, self._screen.metadata["floor"]):
                yield from leads(self._confirm, glances, self._confirm.metadata["floor"])

    def confidence(self, lead: Lead) -> float:
        """The chance that the fault is where the lead says."""
        return chance(features(lead), self._confirm.metadata["located"])

    def merit(self, lead: Lead) -> float:
        """The chance that its repair is right too."""
        return chance(features(lead), self._confirm.metadata["repaired"])

    def _sequence(self, rivals: list[Lead], least: Mapping[str, float]) -> list[Finding]:
        """Take the best explanation, repair the unit, and read it again until the network stops.

        A fault of a rule that is switched off is repaired too, or it would hide the others.
        """
        found: dict[tuple[int, int], Finding] = {}
        lowest, sure = min(least.values()), 1.0
        with ExitStack() as repairs:
            while rivals and len(found) < _MOST_FAULTS:
                lead = max(rivals, key=self.merit)
                # A finding is never surer than the repairs that it rests on.
                sure = min(sure, self.confidence(lead))
                made = finding(lead, sure, is_repair_likely=2 * self.merit(lead) > sure)
                if sure < lowest or (made.line, made.column) in found:
                    break
                found[made.line, made.column] = made
                repairs.enter_context(edited(lead.edit))
                rivals = next(self.leads([Usage(lead.usage.unit, lead.usage.context)]), [])
        return [
            each for each in found.values() if (each.confidence or 0) >= least.get(each.code, 1)
        ]
