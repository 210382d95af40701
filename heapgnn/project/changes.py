"""The files and lines that have changed since a git revision."""

import os
import subprocess
from collections.abc import Collection, Sequence
from difflib import SequenceMatcher
from pathlib import Path

from heapgnn.errors import HeapgnnError
from heapgnn.report.records import Finding
from heapgnn.report.sources import Sources, text_of


class Changes:
    """From where the current branch left `revision` up to the working tree, as in a pull request.

    Args:
        place: A path in the repository. It need not exist.
        unsaved: The paths whose text in `sources` is not the disk's, so git cannot speak for it.
    """

    def __init__(
        self, revision: str, place: Path, sources: Sources, unsaved: Collection[str]
    ) -> None:
        self._revision, self._sources, self._unsaved = revision, sources, unsaved
        whole = Path(os.path.realpath(place))
        self._top = next(folder for folder in (whole, *whole.parents) if os.path.isdir(folder))
        self._top = Path(os.fsdecode(self._git("rev-parse", "--show-toplevel").rstrip(b"\r\n")))
        self._base = self._git("merge-base", "--end-of-options", revision, "HEAD").decode().strip()
        self._tracked = set(self._words("ls-files", "-z", "--recurse-submodules"))
        self._earlier: dict[str, str | None] = {}  # each changed file's name at the base
        words = iter(self._words("diff", "-z", "--name-status", "-M", self._base, "--"))
        for status in words:
            old = next(words)
            self._earlier[next(words) if status[0] in "RC" else old] = (
                old if status != "A" else None
            )
        self._lines: dict[str, set[int]] = {}

    def touches_file(self, path: str) -> bool:
        name = self._name(path)
        return name in self._earlier or name not in self._tracked or path in self._unsaved

    def touches(self, finding: Finding) -> bool:
        path = finding.path
        if path not in self._lines:
            self._lines[path] = _changed_lines(self._old_lines(path), self._sources.lines(path))
        return finding.line in self._lines[path]

    def _old_lines(self, path: str) -> list[str]:
        name = self._name(path)
        old = self._earlier.get(name, name if name in self._tracked else None)
        if old is None:
            return []
        return text_of(self._git("cat-file", "blob", f"{self._base}:{old}")).split("\n")

    def _name(self, path: str) -> str:
        real = Path(os.path.realpath(path))
        return (real.relative_to(self._top) if real.is_relative_to(self._top) else real).as_posix()

    def _words(self, *arguments: str) -> list[str]:
        return os.fsdecode(self._git(*arguments)).split("\0")[:-1]

    def _git(self, *arguments: str) -> bytes:
        try:
            done = subprocess.run(["git", *arguments], cwd=self._top, capture_output=True)
        except OSError as error:
            raise HeapgnnError(f"--since needs git: {error.strerror}") from error
        if done.returncode:
            said = os.fsdecode(done.stderr).partition("\n")[0].removeprefix("fatal: ")
            cause = said or "it shares no history with HEAD"
            if arguments[0] == "merge-base":
                cause += " (a shallow clone must first fetch the history)"
            raise HeapgnnError(f"--since {self._revision}: {cause}")
        return done.stdout


def _changed_lines(old: Sequence[str], new: Sequence[str]) -> set[int]:
    """Compared as Python reads them: git would count other line ends, and see a new encoding."""
    changed: set[int] = set()
    for kind, _, _, start, end in SequenceMatcher(None, old, new).get_opcodes():
        if kind == "delete":  # a missing link update is reported beside the gap
            changed |= {start, start + 1}
        elif kind != "equal":
            changed.update(range(start + 1, end + 1))
    return changed
