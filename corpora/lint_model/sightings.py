"""The leads that the networks find in sound code and in code with a known fault."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from corpora.lint_model.cases import Case
from corpora.lint_model.reading import contexts
from extractors.source.usage.graph import Usage
from heapgnn.lint.names.inquiry import Evidence, Lead
from heapgnn.lint.names.rules import NameRules
from heapgnn.lint.names.wording import finding


class Sighting(NamedTuple):
    rule: int
    evidence: Evidence
    is_right: bool
    text: str


Rivals = list[Sighting]
"""The explanations of one unit, of which the most confident is reported."""


def in_sound(rules: NameRules, paths: Iterable[Path]) -> Iterator[Rivals]:
    for context in contexts(paths):
        for leads in rules.leads(Usage(unit, context) for unit in context.units()):
            yield [_sighting(lead, is_right=False) for lead in leads]


def in_faulty(rules: NameRules, cases: Iterable[Case]) -> Iterator[Rivals]:
    """One list for each case, even where the networks see nothing."""
    for case in cases:
        leads = next(rules.leads([case.usage]), [])
        yield [_sighting(lead, case.is_solved_by(lead.suspect, lead.repair)) for lead in leads]


def _sighting(lead: Lead, is_right: bool) -> Sighting:
    made = finding(lead, 0)
    text = f"{made.path}:{made.line}:{made.column}: {made.code} {made.message}"
    return Sighting(lead.suspect.rule, lead.evidence, is_right, text)
