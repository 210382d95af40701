"""From the paths that a user names to the files to analyse."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from heapgnn.errors import HeapgnnError
from heapgnn.project.settings import Project
from heapgnn.report.records import FileError


class Discovery(NamedTuple):
    files: list[Path]
    errors: list[FileError]


def discover(paths: Sequence[Path], *, force_exclude: bool = False) -> Discovery:
    """Each named file, and the Python files in each named folder, once each and in order.

    A named path is taken even if excluded, unless `force_exclude`. In folders, exclusions and
    .gitignore apply, and links to other folders are not followed.
    """
    found: dict[str, Path] = {}
    errors: list[FileError] = []
    project = Project()
    for path in paths:
        _require_present(path)
        absolute, is_folder = Path(os.path.abspath(path)), os.path.isdir(path)
        if force_exclude and project.settings(absolute.parent).excludes_named(absolute, is_folder):
            continue
        for file in _walk(absolute, project, errors) if is_folder else [absolute]:
            if file.suffix == ".ipynb":  # its JSON would pass for Python with nothing wrong in it
                errors.append(FileError(str(file), None, "is a notebook: export it as a script"))
            else:
                found.setdefault(os.path.realpath(file), file)
    return Discovery(list(found.values()), list(dict.fromkeys(errors)))


def _require_present(path: Path) -> None:
    try:
        os.lstat(path)
    except (FileNotFoundError, NotADirectoryError) as error:
        raise HeapgnnError(f"{path}: no such file or folder") from error
    except OSError:  # it may be there, and reading it will say what is wrong
        pass


def _walk(top: Path, project: Project, errors: list[FileError]) -> Iterator[Path]:
    from heapgnn.project.gitignore import GitIgnore

    def note(error: OSError) -> None:
        errors.append(FileError(error.filename, None, f"cannot be listed: {error.strerror}"))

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
            if settings.excludes(file, top) or ignore.matches(file):
                continue
            if os.path.isfile(file) or not os.path.exists(file):
                yield file
            else:  # reading a pipe or a device might never end
                errors.append(FileError(str(file), None, "is not a regular file"))
