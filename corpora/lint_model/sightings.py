"""The leads that the networks find in sound code and in code with a known fault."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from corpora.lint_model.cases import Case
from corpora.lint_model.reading import contexts
from extractors.source.usage.graph import Usage
from heapgnn.lint.names.calibration import features
from heapgnn.lint.names.inquiry import Lead
from heapgnn.lint.names.problem import CODES
from heapgnn.lint.names.rules import NameRules


class Sighting(NamedTuple):
    code: str
    features: list[float]
    is_located: bool
    is_repaired: bool


Rivals = list[Sighting]
"""The explanations of one unit, of which the likeliest is reported."""


def in_sound(rules: NameRules, paths: Iterable[Path]) -> Iterator[Rivals]:
    for context in contexts(paths):
        for leads in rules.leads(Usage(unit, context) for unit in context.units()):
            yield [_sighting(lead, None) for lead in leads]


def in_faulty(rules: NameRules, cases: Iterable[Case]) -> Iterator[Rivals]:
    """One list for each case, even where the networks see nothing."""
    for case in cases:
        yield [_sighting(lead, case) for lead in next(rules.leads([case.usage]), [])]


def _sighting(lead: Lead, case: Case | None) -> Sighting:
    located = case is not None and case.is_at(lead.suspect)
    repaired = case is not None and case.is_solved_by(lead.suspect, lead.repair)
    return Sighting(CODES[lead.suspect.rule], features(lead), located, repaired)
