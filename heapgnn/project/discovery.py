"""From the paths that a user names to the files to analyse."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from heapgnn.errors import HeapgnnError
from heapgnn.report.records import FileError


class Discovery(NamedTuple):
    files: list[Path]
    errors: list[FileError]


def discover(paths: Sequence[Path]) -> Discovery:
    """Each named file, and the Python files in each named folder, once each and in order.

    A named file is always taken. In folders, exclusions and .gitignore apply, and links to
    other folders are not followed.
    """
    found: dict[str, Path] = {}
    errors: list[FileError] = []
    for path in paths:
        if not os.path.lexists(path):
            raise HeapgnnError(f"{path}: no such file or folder")
        absolute = Path(os.path.abspath(path))
        for file in _walk(absolute, errors) if absolute.is_dir() else [absolute]:
            found.setdefault(os.path.realpath(file), file)
    return Discovery(list(found.values()), errors)


def _walk(top: Path, errors: list[FileError]) -> Iterator[Path]:
    from heapgnn.project.gitignore import GitIgnore
    from heapgnn.project.settings import Project

    def note(error: OSError) -> None:
        errors.append(FileError(error.filename, None, f"cannot be listed: {error.strerror}"))

    project = Project()
    ignores = {top: GitIgnore.above(top)}
    for name, folders, files in os.walk(top, onerror=note):
        folder = Path(name)
        settings = project.settings(folder)
        ignore = ignores.pop(folder).entering(folder)
        folders[:] = [
            child
            for child in sorted(folders)
            if not settings.excludes(folder / child, top, folder=True)
            and not ignore.matches(folder / child, folder=True)
            and not os.path.exists(folder / child / "pyvenv.cfg")
        ]
        ignores.update(dict.fromkeys((folder / child for child in folders), ignore))
        for file in (folder / file for file in sorted(files) if file.endswith(".py")):
            if not settings.excludes(file, top) and not ignore.matches(file):
                yield file
