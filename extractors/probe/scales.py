"""Estimates the sizes of a capture's objects, where measuring each would slow the program."""

from __future__ import annotations

from collections import Counter
from typing import Any

from .catalog import Catalog
from .layout import unshared_bytes

_SAMPLES = 16


class Scales:
    """Instances count as the mean of a sample of their class. Containers are measured."""

    def __init__(self, catalog: Catalog) -> None:
        self._layouts = catalog.layouts
        self._typical: dict[int, int] = {}
        self._population: dict[int, int] = {}

    def weigh(self, objects: list[Any], type_of: list[int]) -> list[int]:
        layouts, typical = self._layouts, self._typical
        for kind, count in Counter(type_of).items():
            if layouts[kind].container is None and count > 2 * self._population.get(kind, 0):
                self._population[kind] = count
                members = [each for each, of in zip(objects, type_of, strict=True) if of == kind]
                sample = members[:: count // _SAMPLES + 1]
                typical[kind] = sum(self._measure(each, kind) for each in sample) // len(sample)
        return [
            typical[kind] if kind in typical else layouts[kind].own_bytes(each, 0)
            for each, kind in zip(objects, type_of, strict=True)
        ]

    def _measure(self, instance: Any, kind: int) -> int:
        layout = self._layouts[kind]
        _, values = layout.fields(instance)
        return layout.own_bytes(instance, len(values)) + unshared_bytes(values, holders=2)
