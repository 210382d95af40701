"""The parent's side of `heapgnn run --save`."""

import math
import os
from pathlib import Path
from typing import TYPE_CHECKING

from extractors.probe import messages
from heapgnn.errors import HeapgnnError
from heapgnn.report.records import Report, Structure

if TYPE_CHECKING:
    from extractors.heap.recording import Recording


def probe_settings(path: Path | None, every: float | None) -> dict[str, object]:
    """Refuses before the run what would lose the snapshot at its end."""
    if path is None:
        if every is not None:
            raise HeapgnnError("--every needs --save FILE.heap")
        return {}
    if path.suffix != ".heap":
        raise HeapgnnError(f"--save {path}: the name must end in .heap")
    if not path.parent.is_dir():
        raise HeapgnnError(f"--save {path}: the folder {path.parent} does not exist")
    if not os.access(path.parent, os.W_OK) or (path.exists() and not path.is_file()):
        raise HeapgnnError(f"--save {path}: a file cannot be written there")
    if every is not None and not 0 < every < math.inf:
        raise HeapgnnError("--every needs a number of seconds above 0")
    return {"save": str(path.absolute()), "every": every}


def add_saved_heap(report: Report, path: Path, recording: "Recording") -> bool:
    """Says whether every snapshot was written. An older file of the same name is never read."""
    from heapgnn.memory.analysis import analyze_heap

    abrupt = False, f"{path} was not written, since the program ended abruptly"
    written, failure = recording.others.get(messages.SAVED, [abrupt])[0]
    if written:
        _merge(report, analyze_heap(path))
    if failure:
        report.notes.append(f"{failure}.")
    return not failure


def _merge(report: Report, saved: Report) -> None:
    """The whole heap has true sizes, where the run has only the samples that it could afford.

    Findings stay the run's: it knows which call did the damage, and what was left on purpose.
    """
    whole = {_identity(structure) for structure in saved.structures}
    named = {structure.node_type for structure in report.structures}
    judged = {_identity(structure) for structure in report.structures}
    report.structures = [
        *(s for s in saved.structures if _identity(s) in judged or s.node_type not in named),
        *(s for s in report.structures if _identity(s) not in whole),
    ]
    report.heaps += saved.heaps


def _identity(structure: Structure) -> tuple[object, ...]:
    return structure.node_type, structure.path, structure.shape, frozenset(structure.links)
