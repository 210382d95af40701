"""Stores that link a chain's last node to its first."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from extractors.source.flow.terms import Store, Term
from extractors.source.schema import Fact


def joins_ends(store: Store) -> bool:
    owner = store.fields[0].owner
    return any(
        end.base is other.base and end.fields != other.fields
        for end, other in product(store.base.alternatives(), store.value.alternatives())
        if end.fields and other.fields and end.fields[0].owner is not owner
    )


def wraps_round(store: Store) -> bool:
    """Whether one item of a sequence is linked to another, whose index is a remainder."""
    if not store.value.wraps:
        return False
    if store.value.fields:
        return store.value.fields[0] in store.base.loaded_from()
    return any(whole in store.base.closure() for whole in store.value.parts)


def new_ends_joined(stores: list[Store]) -> Iterator[Store]:
    """Each `x.f = z.h`, where x is stored in another field of z and does not then replace z.h."""
    holding: dict[tuple[Term | None, Term], list[int]] = defaultdict(list)
    for place, store in enumerate(stores):
        if store.manner is Fact.SET_LATER:
            holding[store.base, store.value].append(place)
    for place, store in enumerate(stores):
        first = store.value
        if store.manner is not Fact.SET_LATER or not first.fields:
            continue
        if first.fields[0].owner in store.fields[0].owner.ancestry:
            continue
        holders = [(at, stores[at].fields) for at in holding.get((first.base, store.base), ())]
        is_pushed = any(at > place and fields == first.fields for at, fields in holders)
        if not is_pushed and any(fields != first.fields for _, fields in holders):
            yield store
