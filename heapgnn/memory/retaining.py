"""The shortest path that keeps a part's growth alive, such as `cache.tail(.prev ×2500).payload`."""

from functools import cached_property

import numpy as np

from extractors.heap.arrays import among
from extractors.heap.paths import ANY_ITEM, folded
from extractors.heap.snapshot import ITEM, Kind, Snapshot
from ggsnn.graph import Ints, Mask
from heapgnn.memory.ownership import Instances, Ownership, ownership
from heapgnn.memory.survey import Survey


class Retainers:
    """Args:
    growth: By place of the newer heap, how much its own bytes grew.
    part_of: By place, the part that it belongs to.
    """

    def __init__(self, survey: Survey, old: Snapshot, growth: Ints, part_of: Ints) -> None:
        self._survey, self._old = survey, old
        self._growth, self._part_of = growth, part_of

    @cached_property
    def _shortest(self) -> Ownership:
        return ownership(self._survey.heap, self._survey.graph, Instances.none())

    @cached_property
    def _is_new(self) -> Mask:
        """A reused address hides a new object, but this only chooses an example."""
        new, old = (each.addresses.view(np.int64) for each in (self._survey.snapshot, self._old))
        return ~among(new, old)

    def path(self, part: int) -> str | None:
        """To the largest new object where the part grew most, and the nearest among equals."""
        survey, owners = self._survey, self._shortest
        places = (self._part_of == part).nonzero()[0]
        objects = survey.members(int(places[self._growth[places].argmax()]))
        if not len(objects) or survey.root[part] == survey.places.garbage:
            return None
        if self._is_new[objects].any():
            objects = objects[self._is_new[objects]]
        # Sizes within a factor of two count as equal.
        magnitude = np.frexp(survey.snapshot.sizes[objects])[1]
        objects = objects[magnitude == magnitude.max()]
        chain = [int(objects[owners.depth[objects].argmin()])]
        parents, depths = owners.parent.data, owners.depth.data
        while chain[-1] >= 0 and depths[chain[-1]]:
            chain.append(parents[chain[-1]])
        top = chain.pop()
        # Not the place of `top`, which lies deeper if a module is itself a structure's node.
        scopes = [scope.object for scope in survey.heap.scopes]
        root = scopes.index(top) if top >= 0 else survey.places.levels[1] + top
        steps = self._steps(np.array(chain[::-1], np.int64))
        return (survey.root_label(root) + folded(steps)).removeprefix(".")

    def _steps(self, chain: Ints) -> list[str]:
        survey, owners = self._survey, self._shortest
        snapshot, numbers = survey.snapshot, survey.steps.to(chain, owners).tolist()
        texts = {step: survey.steps.text(step) for step in set(numbers)}
        steps = [texts[step] for step in numbers]
        for place in (place for place, step in enumerate(steps) if step == ANY_ITEM):
            holder, row = owners.parent[chain[place]], owners.via[chain[place]]
            if snapshot.types[snapshot.type_of[holder]].kind in (Kind.SEQUENCE, Kind.TUPLE):
                steps[place] = (
                    f"[{(snapshot.field_of[snapshot.starts[holder] : row] == ITEM).sum()}]"
                )
        return [step for step in steps if step]
