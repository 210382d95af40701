"""The source lines that findings point at."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from importlib.util import decode_source
from pathlib import Path

from heapgnn.report.records import Finding


def text_of(raw: bytes) -> str:
    """As Python would read it, or nothing where it could not."""
    try:
        return decode_source(raw)
    except (LookupError, SyntaxError, ValueError):
        return ""


class Sources:
    """Reads each file once. One that cannot be read, as on another machine, has no lines."""

    def __init__(self, unsaved: Mapping[str, str] | None = None) -> None:
        self._lines: dict[str, list[str]] = {}
        self.supply(unsaved or {})

    def supply(self, unsaved: Mapping[str, str]) -> None:
        """Take this text for these paths, whatever the disk holds."""
        self._lines |= {path: text.split("\n") for path, text in unsaved.items()}

    def lines(self, path: str) -> list[str]:
        if path not in self._lines:
            try:
                text = text_of(Path(path).read_bytes()) if os.path.isfile(path) else ""
            except OSError:
                text = ""
            self._lines[path] = text.split("\n")
        return self._lines[path]

    def line(self, finding: Finding) -> str:
        lines = self.lines(finding.path)
        return lines[finding.line - 1] if 0 < finding.line <= len(lines) else ""

    def end_column(self, finding: Finding) -> int:
        """One past the finding's last character, which by default ends its line."""
        return max(finding.end_column or len(self.line(finding).rstrip()) + 1, finding.column + 1)

    def gist(self, finding: Finding) -> str:
        """The finding's line, less what a formatter would change."""
        return "".join(self.line(finding).split())

    def fingerprints(self, findings: Iterable[Finding]) -> Iterator[str]:
        """For each finding a name of its own, which stays the same when its line moves."""
        seen: Counter[object] = Counter()
        for finding in findings:
            identity = finding.path, finding.code, finding.function, self.gist(finding)
            seen[identity] += 1
            yield hashlib.sha256(ascii((identity, seen[identity])).encode()).hexdigest()[:32]
