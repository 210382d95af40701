"""Units with known faults, as examples for the engine."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from corpora.lint_model.mistakes import Injector, Mistake, any_variable, plausible
from extractors.source.parsing.syntax import Node
from extractors.source.usage.edits import edited
from extractors.source.usage.graph import Usage
from extractors.source.usage.skeleton import Mention
from extractors.source.usage.symbols import Symbol
from ggsnn.example import Example
from ggsnn.grammar import Choice
from heapgnn.lint.names.problem import END, REPAIR, SWAP, Problem, Suspect

_NODES_PER_MISTAKE = 45
_MOST_MISTAKES = 5
_UNIFORM_SHARE = 0.17
_SMALL, _LARGE, _LARGEST = 25, 300, 1_200


class Fault(NamedTuple):
    """`right` is the name that belongs at `node`, or the argument to exchange it with."""

    node: Node
    rule: int
    right: str | Node

    def is_mended_by(self, repair: Symbol | Mention) -> bool:
        return (repair.node if isinstance(repair, Mention) else repair.name) == self.right


def example(usage: Usage, faults: Sequence[Fault] = (), weight: float = 1.0) -> Example | None:
    """None where the graph has no place for a fault, as in a type annotation."""
    mentions = {mention.node: mention for mention in usage.mentions}
    if any(fault.node not in mentions for fault in faults):
        return None
    suspects = [Suspect(mentions[fault.node], fault.rule) for fault in faults]
    problem = Problem(usage, suspects)
    places, repairs = [], []
    for fault, suspect in zip(faults, suspects, strict=True):
        offers = problem.repairs(suspect).items()
        right = [Choice(place, REPAIR) for place, repair in offers if fault.is_mended_by(repair)]
        either = [Choice(right[0].node, SWAP)] if fault.rule == SWAP and right else []
        places.append([problem.choice(suspect), *either])
        repairs.append(right)
    answer: list[Choice | list[Choice]] = []
    # A fault whose repair is not on offer can still be located, and then the lesson ends.
    order = sorted(range(len(faults)), key=lambda index: not repairs[index])
    for done, index in enumerate(order):
        answer.append([choice for later in order[done:] for choice in places[later]])
        if not repairs[index]:
            break
        answer.append(repairs[index])
    else:
        answer.append(END)
    try:
        return Example.build(problem.graph, problem.grammar, answer, weight)
    except ValueError:
        return None


def spoiled(usage: Usage, random: Random) -> Example | None:
    """The unit with mistakes in it. Several to a long unit teach more for one propagation."""
    count = 1 + int(random.random() * len(usage.labels) / _NODES_PER_MISTAKE)
    mistakes: list[Mistake] = []
    touched: set[Node] = set()
    for _ in range(min(count, _MOST_MISTAKES)):
        inject: Injector = any_variable if random.random() < _UNIFORM_SHARE else plausible
        if mistake := inject(usage, random):
            nodes = {node for node in (mistake.node, mistake.right) if isinstance(node, Node)}
            if touched.isdisjoint(nodes):
                touched |= nodes
                mistakes.append(mistake)
    return with_mistakes(usage, mistakes)


def with_mistakes(usage: Usage, mistakes: Sequence[Mistake]) -> Example | None:
    if not mistakes:
        return None
    with edited(*(mistake.edit for mistake in mistakes)):
        return example(Usage(usage.unit, usage.context), [Fault(*each[1:]) for each in mistakes])


def variants(usage: Usage, random: Random) -> list[Example]:
    """What one sound unit gives for training: itself, and itself spoiled in two ways."""
    size = len(usage.labels)
    # Small units are many and much alike, and real bugs lie in the larger ones.
    wanted = min(size / _SMALL, _LARGE / size) * (1 if usage.unit.function else 0.5)
    if len(usage.mentions) < 3 or size > _LARGEST or random.random() > wanted:
        return []
    return list(filter(None, [example(usage), spoiled(usage, random), spoiled(usage, random)]))
