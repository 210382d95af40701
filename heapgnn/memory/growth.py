"""What grew between two heaps. Places are matched by path, since addresses are reused."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from extractors.heap.snapshot import NULL
from ggsnn.graph import Ints, Mask
from heapgnn.memory.analysis import LEAST_BYTES, UNSTEADY, opened
from heapgnn.memory.linked import matched_structures
from heapgnn.memory.listing import Listing
from heapgnn.memory.parts import Parts
from heapgnn.memory.retaining import Retainers
from heapgnn.memory.selection import LEAST_SHARE, NEVER, remainder, select
from heapgnn.memory.survey import Survey
from heapgnn.report.paths import shown
from heapgnn.report.records import Change, Comparison, Report

_LEAST_LIBRARY_GROWTH = 20_000


class _Paths:
    """The tree of the paths that either heap has."""

    def __init__(self) -> None:
        self.parents: list[int] = []
        self.packages: dict[int, str] = {}
        self._numbers: dict[tuple[int, str], int] = {}

    def add(self, survey: Survey) -> Ints:
        """Gives each place's path."""
        found: list[int] = []
        places = survey.places
        texts = {step: survey.steps.text(step) for step in np.unique(places.step).tolist()}
        for place, (parent, step) in enumerate(
            zip(places.parent.tolist(), places.step.tolist(), strict=True)
        ):
            key = (
                (NULL, survey.root_label(place)) if parent == NULL else (found[parent], texts[step])
            )
            found.append(self._numbers.setdefault(key, len(self._numbers)))
            if found[-1] == len(self.parents):
                self.parents.append(key[0])
            if parent == NULL:
                self.packages[found[-1]] = survey.package(place)
        return np.array(found)

    def holder(self, path: int, chosen: set[int]) -> int:
        """The nearest chosen path above, or NULL."""
        while (path := self.parents[path]) != NULL and path not in chosen:
            pass
        return path


@dataclass(frozen=True)
class _Side:
    survey: Survey
    path_of: Ints
    paths: int

    def sum(self, values: Ints) -> Ints:
        return np.bincount(self.path_of, values, self.paths).astype(np.int64)

    def any(self, marks: Mask) -> Mask:
        return np.bincount(self.path_of[marks], minlength=self.paths) > 0

    def largest(self) -> Ints:
        """By path, the place there that holds most, or NULL."""
        order = self.survey.totals.argsort()
        found = np.full(self.paths, NULL)
        found[self.path_of[order]] = order
        return found


def compare(old_path: Path, new_path: Path) -> Report:
    heaps = opened(old_path), opened(new_path)
    structures = matched_structures(heaps[0].snapshot, heaps[1].snapshot)
    tree, surveys = _Paths(), list(map(Survey, heaps, structures))
    numbers = list(map(tree.add, surveys))
    old, new = (_Side(*pair, len(tree.parents)) for pair in zip(surveys, numbers, strict=True))
    growth = new.sum(new.survey.own) - old.sum(old.survey.own)
    items = new.sum(new.survey.items) - old.sum(old.survey.items)
    is_program = old.any(old.survey.is_program) | new.any(new.survey.is_program)

    share = int(np.abs(growth).sum()) // LEAST_SHARE
    least = np.maximum(np.where(is_program, LEAST_BYTES, _LEAST_LIBRARY_GROWTH), share)
    least[
        (items != 0) & (old.any(old.survey.is_own_structure) | new.any(new.survey.is_own_structure))
    ] = 0
    places = old.largest(), new.largest()
    nameable = np.where(
        places[1] == NULL, old.any(old.survey.is_nameable), new.any(new.survey.is_nameable)
    )
    selection = select(np.array(tree.parents), growth, np.where(nameable, least, NEVER))

    was, now = (side[selection.chosen] for side in places)
    before, after = Parts(old.survey, was[now == NULL]), Parts(new.survey, now[now != NULL])
    retainers = Retainers(new.survey, old.survey.snapshot, growth[new.path_of], after.nearest)
    chosen = set(selection.chosen.tolist())
    within: dict[int, list[Change]] = defaultdict(list)
    # A holder precedes what it holds.
    for path, earlier, later in np.column_stack([selection.chosen, was, now])[::-1].tolist():
        part = before.part(earlier) if later == NULL else after.part(later)
        grew = int(selection.left[path])
        change = Change(
            part,
            "gone" if later == NULL else "new" if earlier == NULL else "changed",
            grew + sum(inner.growth for inner in within[path]),
            None if part.items is None else int(items[path]),
            retainers.path(later) if grew > 0 and later != NULL else None,
            _ranked(within[path]),
        )
        within[tree.holder(path, chosen)].append(change)

    report = Report(Listing(new.survey, after, shown(new_path)).report().structures)
    first, second = (heap.header for heap in heaps)
    # What the first capture itself took is no growth of the program's.
    resident = first.resident_bytes_after or first.resident_bytes, second.resident_bytes
    report.comparison = Comparison(
        old=shown(old_path),
        new=shown(new_path),
        bytes=int(new.survey.own.sum()),
        growth=int(growth.sum()),
        objects_growth=heaps[1].objects - heaps[0].objects,
        resident_growth=resident[1] - resident[0] if resident[0] and resident[1] else None,
        changes=_ranked(within[NULL]),
        remainder=remainder(selection, tree.packages, is_program),
    )
    report.notes += [
        UNSTEADY.format(shown(path))
        for path, header in ((old_path, first), (new_path, second))
        if not header.steady
    ]
    if first.time > second.time:
        report.notes.append(f"{shown(old_path)} was taken after {shown(new_path)}.")
    if first.python != second.python:
        report.notes.append(f"The two are from Python {first.python} and Python {second.python}.")
    return report


def _ranked(changes: list[Change]) -> tuple[Change, ...]:
    return tuple(sorted(changes, key=lambda change: (-change.peak, change.part.root)))
