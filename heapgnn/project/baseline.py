"""The baseline file: findings that a project has accepted for now."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ggsnn.files import replacing
from heapgnn.errors import HeapgnnError
from heapgnn.report.paths import shown
from heapgnn.report.records import Finding
from heapgnn.report.sources import Sources

FORMAT = 1
_KINDS = {int: "a whole number", str: "a string", list: "a list"}


class _Entry(NamedTuple):
    """What identifies a finding. With no line number, it survives edits elsewhere in the file."""

    path: str  # relative to the baseline
    code: str
    function: str
    text: str


class Baseline:
    def __init__(self, path: Path, sources: Sources) -> None:
        self.path, self._sources = path, sources
        self._accepted = self._read() if os.path.lexists(path) else Counter()

    def new_among(self, findings: Iterable[Finding]) -> list[Finding]:
        left = self._accepted.copy()
        new = []
        for finding in findings:
            entry = self._entry(finding)
            left[entry] -= 1
            if left[entry] < 0:
                new.append(finding)
        return new

    def accept(self, findings: Sequence[Finding]) -> None:
        """Add to the file. Its other entries stay, since one run sees only part of a project."""
        self._accepted |= Counter(map(self._entry, findings))
        rows = [{**entry._asdict(), "count": n} for entry, n in sorted(self._accepted.items())]
        text = json.dumps({"format": FORMAT, "findings": rows}, indent=2) + "\n"
        try:
            with replacing(self.path) as scratch:
                scratch.write_text(text, encoding="ascii")
        except OSError as error:
            raise HeapgnnError(f"{shown(self.path)} cannot be written: {error.strerror}") from error

    def _entry(self, finding: Finding) -> _Entry:
        path = Path(os.path.relpath(finding.path, self.path.parent)).as_posix()
        return _Entry(path, finding.code, finding.function or "", self._sources.gist(finding))

    def _read(self) -> Counter[_Entry]:
        try:
            content = json.loads(self.path.read_bytes())
            if _field(content, "format", int) > FORMAT:
                raise HeapgnnError(
                    f"{shown(self.path)} has baseline format {content['format']}, and this "
                    f"release reads up to {FORMAT}: upgrade heapgnn"
                )
            accepted: Counter[_Entry] = Counter()
            for row in _field(content, "findings", list):
                entry = _Entry(*(_field(row, key, str) for key in _Entry._fields))
                accepted[entry] += _field(row, "count", int)
        except (ValueError, RecursionError) as error:
            raise HeapgnnError(f"{shown(self.path)} is not a baseline: {error}") from error
        return accepted


def _field(record: object, key: str, kind: type) -> Any:
    if not isinstance(record, dict) or key not in record:
        raise ValueError(f"it lacks the key {key!r}")
    if not isinstance(record[key], kind):
        raise ValueError(f"{key!r} must be {_KINDS[kind]}, not {json.dumps(record[key]):.40}")
    return record[key]
