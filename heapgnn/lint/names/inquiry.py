"""From units to likely faults. A small network screens all; a larger one takes the suspects.

A repair counts only if the larger network, shown the repaired code, no longer objects to it.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from extractors.source.usage.edits import Edit, edited
from extractors.source.usage.graph import Usage
from extractors.source.usage.skeleton import Mention
from extractors.source.usage.symbols import Symbol
from ggsnn.decode import Network, weigh
from ggsnn.grammar import Choice
from ggsnn.graph import Floats
from heapgnn.lint.names.idioms import is_idiom
from heapgnn.lint.names.problem import Problem, Suspect

_MOST_SUSPECTS = 2
_MOST_REPAIRS = 2
_RUNNER_UP = 2.0  # a second choice is followed if its log-probability is this near the first's


class Evidence(NamedTuple):
    """Odds are log-odds against stopping, and shares are log-probabilities."""

    screen_odds: float
    odds: float
    share: float
    repair_share: float
    odds_after: float  # of the same place, once repaired
    stop_share_after: float


class Lead(NamedTuple):
    usage: Usage
    suspect: Suspect
    repair: Symbol | Mention
    edit: Edit
    evidence: Evidence


class Reading(NamedTuple):
    """A network's first step on a unit."""

    problem: Problem
    shares: Floats

    @property
    def worst(self) -> float:
        return float(self.shares[1:].max(initial=-np.inf) - self.shares[0])

    def share(self, suspect: Suspect) -> float:
        is_it = (self.problem.opening.offered == self.problem.choice(suspect)).all(axis=1)
        return float(self.shares[is_it].max(initial=self.shares.min()))

    def odds(self, suspect: Suspect) -> float:
        return self.share(suspect) - float(self.shares[0])

    def suspects(self) -> list[Suspect]:
        offered = self.problem.opening.offered[1:]
        best = _leaders(self.shares[1:], _MOST_SUSPECTS)
        found = (self.problem.suspect(Choice(*offered[place].tolist())) for place in best)
        return [each for each in found if not is_idiom(each.mention, self.problem.usage)]


def read(network: Network, problems: Sequence[Problem]) -> list[Reading]:
    shares = weigh(network, [(problem.graph, problem.opening) for problem in problems])
    return list(map(Reading, problems, shares))


def screened(screen: Network, usages: Sequence[Usage], floor: float) -> list[Reading]:
    readings = read(screen, [Problem(usage) for usage in usages if usage.mentions])
    return [reading for reading in readings if reading.worst > floor]


def leads(confirm: Network, glances: Sequence[Reading], floor: float) -> Iterator[list[Lead]]:
    """For each screened unit with a suspect whose odds pass `floor`, its rival explanations."""
    readings = read(confirm, [glance.problem for glance in glances])
    for glance, reading in zip(glances, readings, strict=True):
        if reading.worst > floor:
            suspects = [each for each in reading.suspects() if reading.odds(each) > floor]
            if found := list(_explanations(confirm, glance, reading, suspects)):
                yield found


def _explanations(
    confirm: Network, glance: Reading, reading: Reading, suspects: list[Suspect]
) -> Iterator[Lead]:
    usage = reading.problem.usage
    problem = Problem(usage, suspects)
    for suspect in suspects:
        if not (repairs := problem.repairs(suspect)):
            continue
        prompt = problem.repair_prompt(suspect)
        (shares,) = weigh(confirm, [(problem.graph, prompt)])
        before = glance.odds(suspect), reading.odds(suspect), reading.share(suspect)
        for place in _leaders(shares, _MOST_REPAIRS):
            repair = repairs[int(prompt.offered[place, 0])]
            edit = problem.edit(suspect, repair)
            with edited(edit):
                mended = Problem(Usage(usage.unit, usage.context))
                (after,) = read(confirm, [mended])
            same = next(m for m in mended.usage.mentions if m.node is suspect.mention.node)
            odds_after = after.odds(Suspect(same, suspect.rule))
            evidence = Evidence(*before, float(shares[place]), odds_after, float(after.shares[0]))
            yield Lead(usage, suspect, repair, edit, evidence)


def _leaders(shares: Floats, most: int) -> list[int]:
    best = np.argsort(-shares, kind="stable")[:most]
    return [int(place) for place in best if shares[place] > shares[best[0]] - _RUNNER_UP]
