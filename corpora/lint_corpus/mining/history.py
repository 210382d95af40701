"""Samples the releases of a package and reads their source."""

from dataclasses import dataclass
from functools import cached_property

from packaging.version import Version

from corpora.lint_corpus.manifest import Package
from corpora.lint_corpus.selection import is_borrowed, is_test
from corpora.lint_corpus.wheels import python_files, releases, wheel


@dataclass(frozen=True)
class Release:
    version: str
    files: dict[str, bytes]

    @cached_property
    def text(self) -> bytes:
        return b"\n".join(self.files.values())


def sample(package: Package, most: int) -> list[str]:
    """Evenly spaced versions, up to the pinned one.

    A maintenance release can be younger than the next series, and comparing the two would show
    its fixes backwards. So only the first of each series is taken, where there are enough.
    """
    finals = [name for name in releases(package.name) if not Version(name).is_prerelease]
    finals = finals[: finals.index(package.version) + 1]
    for depth in (1, 2, None):
        firsts = {Version(name).release[:depth]: name for name in reversed(finals)}
        versions = sorted({*firsts.values(), package.version}, key=Version)
        if len(versions) >= most:
            return [versions[i * (len(versions) - 1) // (most - 1)] for i in range(most)]
    return versions


def read(name: str, version: str) -> Release:
    with wheel(name, version) as archive:
        members = python_files(archive).items()
        own = (
            (path, member) for path, member in members if not (is_test(path) or is_borrowed(path))
        )
        return Release(version, {path: archive.read(member) for path, member in own})
