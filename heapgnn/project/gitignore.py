"""Which files git ignores: by each .gitignore from the repository's root down."""

import os
from pathlib import Path
from typing import NamedTuple

from pathspec import GitIgnoreSpec


class GitIgnore(NamedTuple):
    """The patterns in force in one folder, outermost first. Outside a repository there are none."""

    in_repository: bool = False
    layers: tuple[tuple[Path, GitIgnoreSpec], ...] = ()

    @classmethod
    def above(cls, folder: Path) -> "GitIgnore":
        """What a folder that the user named inherits. If it is ignored itself, that is nothing."""
        ignore = cls()
        for parent in reversed(folder.parents):
            ignore = ignore.entering(parent)
        return cls() if ignore.matches(folder, folder=True) else ignore

    def entering(self, folder: Path) -> "GitIgnore":
        if os.path.exists(folder / ".git"):
            return GitIgnore(
                True, _layer(folder, ".git/info/exclude") + _layer(folder, ".gitignore")
            )
        if self.in_repository:
            return GitIgnore(True, self.layers + _layer(folder, ".gitignore"))
        return self

    def matches(self, path: Path, *, folder: bool = False) -> bool:
        for base, patterns in reversed(self.layers):
            verdict = patterns.check_file(path.relative_to(base).as_posix() + "/" * folder).include
            if verdict is not None:
                return verdict
        return False


def _layer(folder: Path, name: str) -> tuple[tuple[Path, GitIgnoreSpec], ...]:
    try:
        lines = (folder / name).read_text("utf-8-sig", "surrogateescape").splitlines()
    except OSError:
        return ()
    return ((folder, GitIgnoreSpec.from_lines(filter(_is_pattern, lines))),)


def _is_pattern(line: str) -> bool:
    """git passes over a malformed line, where pathspec would refuse the whole file."""
    try:
        GitIgnoreSpec.from_lines([line])
    except ValueError:
        return False
    return True
