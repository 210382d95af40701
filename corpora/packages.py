"""The real packages of the corpus. `python -m corpora.packages` fetches them into build/."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal

Split = Literal["train", "validation", "test"]
SPLITS: tuple[Split, ...] = ("train", "validation", "test")

MANIFEST = Path(__file__).with_suffix(".toml")
BUILD = Path(__file__).parent.parent / "build" / "packages"


@dataclass(frozen=True)
class Package:
    """An entry of the manifest, whose opening comment explains each field."""

    name: str
    version: str
    licence: str
    split: Split
    kind: Literal["teaching", "library", "ordinary"]
    modules: Sequence[str]
    requires: Sequence[str] = ()
    labels: Mapping[str, Sequence[Mapping[str, Any]]] = field(default_factory=dict)
    ordinary: Sequence[str] = ()
    exclude: Sequence[str] = ()
    workloads: Mapping[str, Sequence[str]] = field(default_factory=dict)
    tests: str | None = None
    pytest: Sequence[str] = ()
    faults: Mapping[str, str] = field(default_factory=dict)

    @property
    def in_standard_library(self) -> bool:
        return self.name.startswith("stdlib-")

    @property
    def root(self) -> Path:
        """The folder to import it from, which the manifest's file names start from."""
        return Path(sysconfig.get_path("stdlib")) if self.in_standard_library else BUILD / self.name

    @property
    def tests_root(self) -> Path:
        """Holds the package's tests without its source, which would shadow `root`."""
        return BUILD / f"{self.name}.tests"

    @property
    def test_arguments(self) -> tuple[str, ...]:
        """What follows `python` to run its own tests from `tests_root`."""
        return ("-m", "pytest", "--quiet", "-p", "no:cacheprovider", *self.pytest)

    def environment(self, *ahead: Path) -> dict[str, str]:
        """An environment in which the package imports, and runs the same way each time."""
        return {
            **os.environ,
            "PYTHONPATH": os.pathsep.join(map(str, (*ahead, self.root))),
            "PYTHONHASHSEED": "0",
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
            "OMP_NUM_THREADS": "1",
        }

    def ordinary_paths(self) -> list[Path]:
        left_out = {*self._matching(self.exclude), *(self.root / name for name in self.labels)}
        return sorted(set(self._matching(self.ordinary)) - left_out)

    def _matching(self, patterns: Sequence[str]) -> Iterator[Path]:
        for pattern in patterns:
            yield from self.root.glob(pattern)


@cache
def manifest(split: Split | None = None) -> tuple[Package, ...]:
    entries = tomllib.loads(MANIFEST.read_text(encoding="utf-8"))
    packages = (Package(name, **entry) for name, entry in entries.items())
    return tuple(package for package in packages if split in (None, package.split))


def fetch(package: Package) -> None:
    """Install the package and its tests, each into its own folder, unless they are there."""
    pin = f"{package.name}=={package.version}"

    def install(target: Path) -> None:
        _pip("install", "--target", str(target), pin, *package.requires)

    def unpack_tests(target: Path) -> None:
        downloads, unpacked = target.with_name("downloads"), target.with_name("unpacked")
        _pip("download", "--no-binary", package.name, "--dest", str(downloads), pin)
        (archive,) = downloads.iterdir()
        shutil.unpack_archive(archive, unpacked)
        (tests,) = unpacked.glob(f"*/{package.tests}")
        target.mkdir()
        tests.rename(target / tests.name)
        # Keeps pytest from taking up this project's settings.
        (target / "pytest.ini").touch()

    _create(package.root, install)
    if package.tests:
        _create(package.tests_root, unpack_tests)


def _create(folder: Path, fill: Callable[[Path], None]) -> None:
    """An interrupted download must not pass for a whole one, so the folder appears last."""
    if not folder.exists():
        BUILD.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=BUILD) as scratch:
            fill(Path(scratch, "target"))
            Path(scratch, "target").rename(folder)


def _pip(command: str, *arguments: str) -> None:
    options = ["--quiet", "--no-deps"]
    subprocess.run([sys.executable, "-m", "pip", command, *options, *arguments], check=True)


def main() -> None:
    for package in manifest():
        print(package.name, package.version, flush=True)
        fetch(package)


if __name__ == "__main__":
    main()
