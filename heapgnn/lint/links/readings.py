"""What all the paths of one function show."""

from collections import defaultdict
from dataclasses import dataclass, field

from extractors.source.flow.definitions import Field, Function
from extractors.source.flow.terms import Origin
from heapgnn.lint.links.code import Code
from heapgnn.lint.links.effects import Chain
from heapgnn.lint.links.habits import Outcome, Pairing
from heapgnn.lint.links.paths import Explorer

_MOST_VARIANTS = 3


@dataclass
class Reading:
    """
    Attributes:
        entered: The functions that were run in place.
        kept: The stores that keep each habit on some path.
        gaps: For a store and a habit that it leaves out, the facts of the paths where it does.
        usage: Facts about the fields.
        reached: The stores that some path makes.
    """

    entered: set[Function]
    kept: defaultdict[Pairing, set[Chain]] = field(default_factory=lambda: defaultdict(set))
    gaps: dict[tuple[Chain, Pairing], list[frozenset[str]]] = field(default_factory=dict)
    usage: set[tuple[Field, str]] = field(default_factory=set)
    reached: set[Chain] = field(default_factory=set)


def read(code: Code, function: Function) -> Reading:
    explorer = Explorer(code, function)
    reading = Reading(explorer.entered)
    for path in explorer.paths():
        outcome = Outcome(path, function, code.fields)
        for chain, pairing, facts in outcome.observations():
            if facts is None:
                reading.kept[pairing].add(chain)
                reading.usage.add((pairing.stored, f"calls for {pairing.habit}"))
                continue
            variants = reading.gaps.setdefault((chain, pairing), [])
            if facts not in variants and len(variants) < _MOST_VARIANTS:
                variants.append(facts)
        for write in outcome.writes:
            reading.reached.add(write.chain)
            given = "itself" if write.value is write.owner else "an object"
            given = "null" if write.value is path.heap.null else given
            when = "at birth" if write.owner.origin is Origin.NEW else "later"
            reading.usage.add((write.field, f"given {given} {when}"))
        reading.usage.update((each, "walked") for each in path.walked)
    return reading


def chosen(code: Code) -> list[Function]:
    """The module's own writers, and those that its classes inherit."""
    near = [function for function in code.writers if function in code.near]
    own = [function for function in near if function.module is code.module]
    classes = {cls for function in own if function.owner for cls in function.owner.ancestry}
    inherited = [f for f in near if f.module is not code.module and f.owner in classes]
    return own + inherited


def readings(code: Code) -> dict[Function, Reading]:
    return {function: read(code, function) for function in chosen(code)}
