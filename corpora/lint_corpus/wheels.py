"""Downloads wheels with pip and unpacks their Python files. Nothing in them is executed."""

import tempfile
from functools import cache
from pathlib import Path, PurePosixPath
from zipfile import ZipFile, ZipInfo

# Hundreds of releases are fetched, and starting pip costs ten times what a download does,
# so its finder and session are kept in this process.
from pip._internal.commands.download import DownloadCommand
from pip._internal.index.package_finder import PackageFinder
from pip._internal.models.link import Link
from pip._internal.network.session import PipSession

from corpora.lint_corpus.manifest import BUILD
from corpora.lint_corpus.selection import is_test

WHEELS = BUILD / "wheels"


@cache
def _pip() -> tuple[PipSession, PackageFinder]:
    command = DownloadCommand("download", "")
    options, _ = command.parse_args(["--only-binary", ":all:", "--no-cache-dir"])
    session = command._build_session(options)
    return session, command._build_package_finder(options, session, ignore_requires_python=True)


@cache
def releases(name: str) -> dict[str, Link]:
    """The versions that have a wheel, oldest first."""
    found = sorted(_pip()[1].find_all_candidates(name), key=lambda candidate: candidate.version)
    return {str(candidate.version): candidate.link for candidate in found}


def wheel(name: str, version: str) -> ZipFile:
    path = WHEELS / f"{name}-{version}.whl"
    if not path.exists():
        if version not in releases(name):
            raise LookupError(f"the package index has no wheel of {name} {version}")
        response = _pip()[0].get(releases(name)[version].url_without_fragment, stream=True)
        response.raise_for_status()
        WHEELS.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".part")
        with partial.open("wb") as file:
            file.writelines(response.iter_content(1 << 20))
        partial.rename(path)
    return ZipFile(path)


def python_files(archive: ZipFile) -> dict[str, ZipInfo]:
    return {
        member.filename: member
        for member in archive.infolist()
        if member.filename.endswith(".py") and _importable(member.filename)
    }


def _importable(filename: str) -> bool:
    return not PurePosixPath(filename).parts[0].endswith((".data", ".dist-info"))


def unpack(name: str, version: str, folder: Path, *, tests: bool = True) -> None:
    """An interrupted run must not pass for a whole one, so the folder appears last."""
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with wheel(name, version) as archive, tempfile.TemporaryDirectory(dir=BUILD) as scratch:
            target = Path(scratch, "target")
            wanted = [path for path in python_files(archive) if tests or not is_test(path)]
            archive.extractall(target, wanted)
            target.rename(folder)
