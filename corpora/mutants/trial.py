"""A throwaway copy of a package with one edit in it, and the two judges that are not heapgnn."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib.util import cache_from_source
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from corpora.mutants.edits import Edit
from corpora.packages import BUILD, Package

FOLDER = BUILD.with_name("mutants")
_PROJECT = Path(__file__).parents[2]


@dataclass(frozen=True)
class Verdict:
    """The oracle's word on a run.

    Attributes:
        outcome: `crashed` and `hung` mean that it happened before any call returned with damage.
        checks: How many promises were checked.
        lines: The lines that ran, by file.
        call: The workload's call that returned with the damage.
    """

    outcome: Literal["sound", "damaged", "crashed", "hung"]
    checks: int = 0
    lines: dict[str, list[int]] = field(default_factory=dict)
    damage: str | None = None
    call: str | None = None
    output: bytes = b""


@dataclass(frozen=True)
class Trial:
    """`folder` comes before the package's own on the path."""

    package: Package
    folder: Path

    def environment(self, cpu_seconds: float) -> dict[str, str]:
        return {
            **self.package.environment(self.folder),
            "MUTANT_CPU_SECONDS": str(cpu_seconds),
        }

    def ask_oracle(self, script: Path, cpu_seconds: float) -> Verdict:
        verdict, output = self.folder / "verdict.json", self.folder / "output"
        with output.open("wb") as stream:
            subprocess.run(
                [sys.executable, "-m", "corpora.mutants.oracle", str(script), str(verdict)],
                cwd=_PROJECT,
                env=self.environment(cpu_seconds),
                stdout=stream,
                stderr=subprocess.DEVNULL,
                check=False,
            )
        if not verdict.exists():
            return Verdict("hung")
        return Verdict(**json.loads(verdict.read_bytes()), output=output.read_bytes())

    def fails_own_tests(self, cpu_seconds: float) -> bool:
        tests = subprocess.run(
            [sys.executable, *self.package.test_arguments, "--exitfirst", "--tb=no"],
            cwd=self.package.tests_root,
            env=self.environment(cpu_seconds),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            check=False,
        )
        return tests.returncode != 0


@contextmanager
def trial(package: Package, change: tuple[str, Edit] | None = None) -> Iterator[Trial]:
    """The package as it is, or with an edit to one of its files."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=FOLDER) as scratch:
        folder = Path(scratch)
        shutil.copy(Path(__file__).with_name("limits.py"), folder / "sitecustomize.py")
        if change is not None:
            file, edit = change
            top = Path(file).parts[0]
            if top != file:
                shutil.copytree(package.root / top, folder / top, copy_function=os.symlink)
                # These are links to the originals, which a write would go through.
                (folder / file).unlink()
                Path(cache_from_source(str(folder / file))).unlink(missing_ok=True)
            (folder / file).write_bytes(edit.apply((package.root / file).read_bytes()))
        yield Trial(package, folder)
