"""Underwriting policy as questions with two outcomes."""
from __future__ import annotations

from dataclasses import dataclass
from typing import Any


@dataclass(slots=True)
class Decision:
    subject: str
    threshold: float = 0
    if_met: Decision | None = None
    otherwise: Decision | None = None

    @classmethod
    def from_config(cls, config: Any) -> Decision:
        if isinstance(config, str):
            return cls(config)
        return cls(config["field"], config["at_least"],
                   cls.from_config(config["then"]), cls.from_config(config["else"]))

    def decide(self, application: dict[str, float]) -> str:
        step = self
        while step.if_met is not None:
            met = application[step.subject] >= step.threshold
            step = step.if_met if met else step.otherwise
        return step.subject


POLICY = {
    "field": "score", "at_least": 650,
    "then": {"field": "debt_ratio", "at_least": 0.4, "then": "refer", "else": "approve"},
    "else": {"field": "deposit", "at_least": 0.3, "then": "refer", "else": "decline"},
}
policy = Decision.from_config(POLICY)
print(policy.decide({"score": 700, "debt_ratio": 0.2}), policy.decide({"score": 600, "deposit": 0.1}))
