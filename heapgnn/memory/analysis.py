"""From a .heap file to its report."""

from pathlib import Path

import numpy as np

from extractors.heap.heap_file import Heap, read_heap
from extractors.heap.heap_header import HeapFileError
from heapgnn.errors import HeapgnnError
from heapgnn.memory.linked import linked_structures
from heapgnn.memory.listing import Listing
from heapgnn.memory.parts import Parts
from heapgnn.memory.selection import LEAST_SHARE, NEVER, Selection, remainder, select
from heapgnn.memory.survey import Survey
from heapgnn.report.paths import shown
from heapgnn.report.records import HeapSummary, Report

LEAST_BYTES = 1000
LEAST_LIBRARY_BYTES = 500_000  # More than any one thing that the interpreter starts with.
_LEAST_LIBRARY_SHARE = 20  # Importing torch fills caches of a few hundredths of the heap.
UNSTEADY = "Other threads ran while {} was captured, so its figures are approximate."


def opened(path: Path) -> Heap:
    try:
        return read_heap(path)
    except HeapFileError as error:
        raise HeapgnnError(f"{shown(path)}: {error}") from error


def analyze_heap(path: Path) -> Report:
    heap = opened(path)
    survey = Survey(heap, linked_structures(heap.snapshot))
    header, file = heap.header, shown(path)
    selection = _selection(survey)
    parts = Parts(survey, selection.chosen)
    report = Listing(survey, parts, file).report()
    packages = {root: survey.package(root) for root in range(survey.places.levels[1])}
    report.heaps.append(
        HeapSummary(
            path=file,
            python=header.python,
            objects=survey.heap.objects,
            bytes=int(survey.own.sum()),
            resident_bytes=header.resident_bytes,
            parts=parts.within(),
            remainder=remainder(selection, packages, survey.is_program),
        )
    )
    if not header.steady:
        report.notes.append(UNSTEADY.format(file))
    return report


def _selection(survey: Survey) -> Selection:
    """The program's own structures, however small, and whatever else is large."""
    whole, own = int(survey.own.sum()), int(survey.own[survey.is_program].sum())
    least = np.where(
        survey.is_program,
        max(own // LEAST_SHARE, LEAST_BYTES),
        max(whole // _LEAST_LIBRARY_SHARE, LEAST_LIBRARY_BYTES),
    )
    least[survey.is_own_structure & (survey.root != survey.places.garbage)] = 0
    least[~survey.is_nameable] = NEVER
    holders = survey.is_nameable & survey.is_program & (survey.counts == 1)
    return select(survey.places.parent, survey.own, least, set(holders.nonzero()[0].tolist()))
