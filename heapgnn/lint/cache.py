"""Outcomes of earlier runs, kept while all that they rest on is unchanged.

Each is a file of its own that appears whole and carries a checksum, so runs need no lock, and a
damaged entry is only a miss.
"""

import contextlib
import os
import re
import sys
import time
from functools import cache
from pathlib import Path

from extractors.source.consulted import UNREADABLE, digest, digest_at, kind_at
from ggsnn.files import replacing
from heapgnn import __version__
from heapgnn.lint.outcome import Job, Outcome
from heapgnn.lint.thresholds import MODELS

_HOME = Path(__file__).parents[2]
_CODE = ("extractors/source", "ggsnn", "heapgnn/lint", "heapgnn/report")
_SECONDS_KEPT = 30 * 24 * 3600
_ENTRY = re.compile(r"\.?[0-9a-f]{32}(\.\w+\.part)?")
_MARKERS = {".gitignore": "*\n", "CACHEDIR.TAG": "Signature: 8a477f597d28d172789f06886806bc55\n"}


class Cache:
    """
    Attributes:
        trouble: Why entries could not be written, if so. The run goes on without them.
    """

    def __init__(self, folder: Path) -> None:
        # The user may have named a folder that has other things in it.
        self._folder = folder / "lint-outcomes"
        self._analyser = _analyser()
        self._digest_at, self._kind_at = cache(digest_at), cache(kind_at)
        self._is_prepared = False
        self.trouble: str | None = None

    def get(self, job: Job) -> Outcome | None:
        entry = self._entry(job, self._digest_at(job.path))
        try:
            checksum, _, line = entry.read_bytes().partition(b"\n")
        except OSError:
            return None
        if checksum != _checksum(entry, line):
            return None
        outcome = Outcome.decode(line)
        assert outcome.consulted
        digests, kinds = outcome.consulted
        holds = all(self._digest_at(path) == was for path, was in digests.items()) and all(
            self._kind_at(path) == was for path, was in kinds.items()
        )
        return outcome if holds else None

    def put(self, job: Job, outcome: Outcome) -> None:
        # The digest of what was analysed, since the file may have been saved again meanwhile.
        content = outcome.consulted.digests.get(job.path) if outcome.consulted else None
        if self.trouble or content is None or content == UNREADABLE:
            return
        entry, line = self._entry(job, content), outcome.encode()
        try:
            if not self._is_prepared:
                self._prepare()
            with replacing(entry) as scratch:
                scratch.write_bytes(_checksum(entry, line) + b"\n" + line)
        except OSError as error:
            self.trouble = error.strerror

    def _entry(self, job: Job, content: str) -> Path:
        key = self._analyser, job.path, sorted(job.least.items()), content
        return self._folder / digest(ascii(key).encode())

    def _prepare(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        for name, text in _MARKERS.items():
            if not os.path.lexists(self._folder / name):
                with replacing(self._folder / name) as scratch:
                    scratch.write_text(text, encoding="ascii")
        oldest = time.time() - _SECONDS_KEPT
        for entry in list(os.scandir(self._folder)):
            with contextlib.suppress(OSError):  # another run is doing the same
                if _ENTRY.fullmatch(entry.name) and entry.stat().st_mtime < oldest:
                    os.unlink(entry)
        self._is_prepared = True


def _checksum(entry: Path, line: bytes) -> bytes:
    return digest(entry.name.encode() + line).encode()


def _analyser() -> str:
    """Names the models, our code, and the Python whose parser judges the syntax."""
    code = sorted(path for package in _CODE for path in (_HOME / package).rglob("*.py"))
    parts = [digest(path.read_bytes()) for path in (*MODELS, *code)]
    return digest(ascii((__version__, sys.version_info, parts)).encode())
