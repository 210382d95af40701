"""Describes the chosen places of a heap as a report's parts."""

from collections import defaultdict

import numpy as np

from extractors.heap.arrays import spans
from extractors.heap.snapshot import ITEM, NULL
from ggsnn.graph import Ints
from heapgnn.memory.dominance import Sharing, sharing
from heapgnn.memory.survey import Survey
from heapgnn.report.records import Content, Part

_CONTENTS = 3
_SHARERS = 3
_SAMPLE = 1000  # containers, by which a collection's items are named


class Parts:
    def __init__(self, survey: Survey, chosen: Ints) -> None:
        self._survey = survey
        places = survey.places
        self._sharing = sharing(survey.graph, survey.snapshot.sizes, places, chosen)
        self.nearest = places.nearest(chosen)
        self._within: dict[int, list[int]] = defaultdict(list)
        for place in chosen.tolist():
            parent = places.parent[place]
            self._within[NULL if parent == NULL else int(self.nearest[parent])].append(place)
        ranked = np.lexsort((-survey.own, self.nearest))
        self._ranked, self._ranked_by = ranked, self.nearest[ranked]
        firsts = survey.instances.objects[survey.instances.bounds[:-1]]
        self._instances = np.bincount(places.of[firsts], minlength=len(places))

    def within(self, place: int = NULL) -> tuple[Part, ...]:
        """The parts directly within a chosen place, or else the outermost. Largest first."""
        found = (self.part(inner, self.within(inner)) for inner in self._within[place])
        return tuple(sorted(found, key=lambda part: (-part.total, part.root)))

    def retained(self, place: int) -> int:
        return int(self._survey.totals[place]) - self._shared(place).bytes

    def part(self, place: int, parts: tuple[Part, ...] = ()) -> Part:
        survey, shared = self._survey, self._shared(place)
        count, items, item_type, shape = int(survey.counts[place]), None, None, None
        if place == survey.places.garbage:
            kind, name = "garbage", "object"
            count = int(survey.counts[survey.root == place].sum())
        elif (number := survey.places.structure[place]) != NULL:
            structure = survey.structures[number]
            kind, name, shape = "structure", structure.node_type.name, structure.verdict.atom.shape
            count, items = int(self._instances[place]), count
        else:
            members = survey.members(place)
            info, _ = survey.commonest(members)
            kind, name = "object", info.name
            if survey.is_collection(place, info):
                kind, items, item_type = (
                    "collection",
                    int(survey.items[place]),
                    self._items(members),
                )
        return Part(
            root=survey.path(place),
            kind=kind,  # type: ignore[arg-type]
            type=name,
            shape=shape,
            count=count,
            items=items,
            item_type=item_type,
            bytes=self.retained(place),
            shared_bytes=shared.bytes,
            shared_with=self._sharers(shared),
            contents=self._contents(place),
            parts=parts,
        )

    def _shared(self, place: int) -> Sharing:
        return self._sharing.get(place, Sharing(0, []))

    def _sharers(self, shared: Sharing) -> tuple[str, ...]:
        """Code holds the strings that serve as keys, and is named only for want of another."""
        others = shared.others if shared.bytes else []
        telling = [place for place in others if not self._survey.is_inert[place]]
        return tuple(map(self._survey.path, (telling or others)[:_SHARERS]))

    def _items(self, containers: Ints) -> str | None:
        """The class of the items, where nearly all have the same."""
        snapshot, graph = self._survey.snapshot, self._survey.graph
        containers = containers[:: len(containers) // _SAMPLE + 1]
        rows, _ = spans(graph.starts[containers], graph.lengths[containers])
        items = snapshot.target_of[rows[snapshot.field_of[rows] == ITEM]]
        if (items >= 0).sum() * 2 <= len(items):
            return None
        info, is_usual = self._survey.commonest(items[items >= 0])
        return info.name if is_usual else None

    def _contents(self, place: int) -> tuple[Content, ...]:
        survey = self._survey
        first, stop = self._ranked_by.searchsorted([place, place + 1])
        return tuple(
            Content(
                survey.path_from(place, inner),
                survey.commonest(survey.members(inner))[0].name,
                int(survey.counts[inner]),
                int(survey.own[inner]),
            )
            for inner in self._ranked[first : min(stop, first + _CONTENTS)].tolist()
            if survey.own[inner]
        )
