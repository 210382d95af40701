"""A symbolic story: relations between entities, and questions about them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple


class Fact(NamedTuple):
    """`A n B` says that going north from A reaches B."""

    source: str
    relation: str
    target: str


class Question(NamedTuple):
    """`eval path B A w,s` has the kind `path`, two arguments and an answer of two words."""

    kind: str
    arguments: tuple[str, ...]
    answer: tuple[str, ...]


@dataclass(frozen=True)
class Story:
    facts: tuple[Fact, ...]
    questions: tuple[Question, ...]

    @cached_property
    def entities(self) -> dict[str, int]:
        """Each entity's node, numbered in order of first mention."""
        names = dict.fromkeys(name for fact in self.facts for name in (fact.source, fact.target))
        return {name: node for node, name in enumerate(names)}


class Fold(NamedTuple):
    train: list[Story]
    validation: list[Story]
    test: list[Story]
