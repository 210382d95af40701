"""What straight-line code builds, as in `a.next = b; b.next = a` or a list of `add_edge` calls."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from extractors.source.flow.definitions import Field
from extractors.source.flow.terms import Origin, Store, Term
from extractors.source.schema import Fact

Wiring = dict[Term, set[Term]]


def wiring_facts(stores: list[Store]) -> Iterator[tuple[Field, Fact]]:
    wirings: dict[Field, Wiring] = defaultdict(dict)
    wired = [store for store in stores if store.base.is_particular and not store.in_loop]
    born_with: dict[Term, list[Store]] = defaultdict(list)
    for store in wired:
        if store.manner is Fact.SET_AT_BIRTH:
            born_with[store.base].append(store)
    for store in wired:
        targets = wirings[store.fields[0]].setdefault(store.base, set())
        if store.manner is Fact.SET_LATER:
            targets.clear()
        for target in _particular(store.value):
            targets.update(_ends(target, born_with[target], store))
    for field, wiring in wirings.items():
        yield from ((field, fact) for fact in _facts(wiring))
        for other in field.owner.fields:
            if other is not field and _share_a_target(wiring, wirings.get(other, {})):
                yield field, Fact.WIRED_TO_SHARED_WITH_ANOTHER


def _ends(target: Term, births: list[Store], store: Store) -> list[Term]:
    """The far end of an edge object, or else the target itself."""
    cls = store.fields[0].owner
    ends = [
        birth.value
        for birth in births
        if birth.fields[0].owner.ancestry[-1] is not cls.ancestry[-1]
        and birth.value.is_particular
        and birth.value is not store.base
    ]
    return ends or [target]


def _particular(term: Term) -> list[Term]:
    """The objects meant, looking through literal collections."""
    found, seen = [term], {term}
    for each in found:
        if each.origin is Origin.COLLECTION:
            parts = [p for p in each.parts if (p.key or p.is_particular) and p not in seen]
            seen.update(parts)
            found += dict.fromkeys(parts)
    return [each for each in found if each.is_particular and each.origin is not Origin.COLLECTION]


def _facts(wiring: Wiring) -> Iterator[Fact]:
    onward = {source: targets - {source} for source, targets in wiring.items()}
    arrivals = Counter(target for targets in onward.values() for target in targets)
    if any(onward.get(target) for target in arrivals):
        yield Fact.WIRED_IN_CHAIN
    if any(len(targets) > 1 for targets in onward.values()):
        yield Fact.WIRED_TO_SEVERAL
    if any(count > 1 for count in arrivals.values()):
        yield Fact.WIRED_TO_SHARED
    try:
        TopologicalSorter(onward).prepare()
    except CycleError:
        yield Fact.WIRED_IN_CYCLE


def _share_a_target(first: Wiring, second: Wiring) -> bool:
    """Whether two objects point at a third that points back at neither."""
    holders = {target: source for source, targets in second.items() for target in targets}
    return any(
        holders.get(target, source) is not source
        and source not in second.get(target, ())
        and holders[target] not in first.get(target, ())
        for source, targets in first.items()
        for target in targets
    )
