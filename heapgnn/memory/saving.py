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

_SEEN_WHOLE = 2000  # nodes, up to which the run itself has looked at all of a structure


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

    Of a small structure the run knows more: its earlier states, which call damaged it, and what
    was left broken on purpose.
    """
    kept, was_clean = [], not report.findings
    for whole in saved.structures:
        rivals = [each for each in report.structures if _overlap(each, whole)]
        is_large = (whole.nodes or 0) > _SEEN_WHOLE
        if is_large or all(each.shape is whole.shape for each in rivals):
            kept.append(whole)
            report.structures = [each for each in report.structures if each not in rivals]
        if is_large and was_clean:
            place = whole.path, whole.line
            report.findings += [
                f for f in saved.findings if (f.path, f.line) == place and f not in report.findings
            ]
    report.structures[:0] = kept
    report.heaps += saved.heaps
    report.notes += saved.notes


def _overlap(one: Structure, other: Structure) -> bool:
    shared = {*one.links, *one.back_links} & {*other.links, *other.back_links}
    return one.node_type == other.node_type and bool(shared)
