"""Turns the networks' scores for a lead into probabilities, by logistic regression.

The networks learned mostly from injected mistakes, so they misjudge how often people make each
kind. A few facts about the two names let the regression correct that.
"""

from collections.abc import Sequence

import numpy as np

from extractors.source.usage.schema import Trait
from extractors.source.usage.spelling import likeness
from extractors.source.usage.symbols import Symbol
from heapgnn.lint.names.inquiry import Lead
from heapgnn.lint.names.problem import CODES

_SURE = 0.999  # a prediction is never a proof
_LARGEST_SCORE = 12
_KINDS = (
    {Trait.UNDEFINED, Trait.UNBOUND},
    {Trait.MISSING},
    {Trait.GLOBAL_FUNCTION, Trait.GLOBAL_CLASS, Trait.GLOBAL_IMPORT, Trait.GLOBAL_VALUE},
    {Trait.METHOD, Trait.PROPERTY, Trait.RECEIVER},
    {Trait.BUILTIN, Trait.AFTER_ITS_LOOP},
    {Trait.OTHER_MATCHES_SLOT, Trait.OTHER_MATCHES_TWIN, Trait.OTHER_RESEMBLES_SLOT_MORE},
    {Trait.GUARDED_BY_HANDLER, Trait.OF_MIXIN},
)


def features(lead: Lead) -> list[float]:
    mention, repair = lead.suspect.mention, lead.repair
    is_name = isinstance(repair, Symbol)
    return [
        *np.clip(lead.evidence, -_LARGEST_SCORE, _LARGEST_SCORE).tolist(),
        *(lead.suspect.rule == rule for rule in CODES),
        *(is_name and not kind.isdisjoint(mention.labels) for kind in _KINDS),
        isinstance(repair, Symbol) and repair.is_receiver,
        likeness(mention.node.text, repair.name) if isinstance(repair, Symbol) else 0,
    ]


def chance(features: Sequence[float], weights: Sequence[float]) -> float:
    return float(_SURE / (1 + np.exp(-np.dot(features, weights))))
