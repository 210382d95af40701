"""Labelled structures, what it means to name one exactly, and the labelled code by split."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from corpora.packages import Package, Split, manifest
from heapgnn.report.records import Shape, Structure

PROGRAMS = Path(__file__).parent / "programs"
WORKLOADS = Path(__file__).parent / "workloads"


@dataclass(frozen=True)
class Label:
    """One structure. A report names it exactly when the two labels are equal."""

    node_type: str
    shape: Shape
    links: frozenset[str]
    back_links: frozenset[str] = frozenset()

    @classmethod
    def from_json(cls, entry: Mapping[str, Any]) -> Self:
        """Read a corpus label, or an entry of a JSON report's `structures`."""
        return cls(
            entry["node_type"],
            Shape(entry["shape"]),
            frozenset(entry.get("links", ())),
            frozenset(entry.get("back_links", ())),
        )

    @classmethod
    def of(cls, found: Structure) -> Self:
        return cls(
            found.node_type, found.shape, frozenset(found.links), frozenset(found.back_links)
        )

    def __str__(self) -> str:
        fields = [",".join(sorted(names)) for names in (self.links, self.back_links)]
        return f"{self.node_type} {self.shape}({'; '.join(fields)})"


@dataclass(frozen=True)
class Score:
    """How reports compare with labels. Scores add up: `sum(scores, Score())`.

    Attributes:
        labelled: Structures that are there.
        exact: Those reported with the right node class, shape and link fields.
        rivals: Reports on a labelled class beyond the number of structures that it carries.
        invented: Classes reported that carry no structure.
    """

    labelled: int = 0
    exact: int = 0
    rivals: int = 0
    invented: int = 0

    def __add__(self, other: "Score") -> "Score":
        return Score(
            self.labelled + other.labelled,
            self.exact + other.exact,
            self.rivals + other.rivals,
            self.invented + other.invented,
        )

    @property
    def rate(self) -> float:
        """The share named exactly. Rivals count as misses, so that guessing twice never pays."""
        return self.exact / (self.labelled + self.rivals)


def score(expected: Iterable[Label], reported: Iterable[Label]) -> Score:
    """Compare the reports on one file with its labels."""
    wanted, found = set(expected), set(reported)
    carried = Counter(label.node_type for label in wanted)
    surplus = Counter(label.node_type for label in found) - carried
    return Score(
        labelled=len(wanted),
        exact=len(wanted & found),
        rivals=sum(count for name, count in surplus.items() if name in carried),
        invented=sum(name not in carried for name in surplus),
    )


@dataclass(frozen=True)
class LabelledFile:
    """A source file with every structure whose node class it defines. There may be none.

    Attributes:
        origin: The package or the program family.
        root: The folder that the file's absolute imports start from.
    """

    path: Path
    labels: tuple[Label, ...]
    origin: str
    root: Path


@dataclass(frozen=True)
class Workload:
    """A script that builds and changes every structure of `files` through a package's interface.

    It needs `package.root` on PYTHONPATH, and `--source` for each of `package.modules`.
    """

    path: Path
    package: Package
    files: tuple[LabelledFile, ...]


def program_files(split: Split) -> list[LabelledFile]:
    """The project's own programs. Each runs as a script."""
    files = []
    for index in sorted(PROGRAMS.glob("*/labels.json")):
        family, listing = index.parent, json.loads(index.read_text(encoding="utf-8"))
        if listing["split"] == split:
            files += [
                LabelledFile(family / name, _labels(entries), family.name, family)
                for name, entries in sorted(listing["programs"].items())
            ]
    return files


def package_files(split: Split) -> list[LabelledFile]:
    """The files of real packages that were read and labelled one by one."""
    return [_file(package, name) for package in manifest(split) for name in package.labels]


def companion_files(split: Split) -> list[LabelledFile]:
    """The unlabelled files of teaching packages that mention a labelled node class.

    They may hold all the code that links the nodes. They are read, but never scored.
    """
    files = []
    for package in manifest(split):
        classes = {entry["node_type"] for entries in package.labels.values() for entry in entries}
        if package.kind == "teaching" and (classes := classes - {"list", "tuple"}):
            mention = re.compile(rf"\b({'|'.join(map(re.escape, classes))})\b".encode())
            labelled = {package.root / name for name in package.labels}
            files += [
                LabelledFile(path, (), package.name, package.root)
                for module in package.modules
                for path in sorted((package.root / module).rglob("*.py"))
                if path not in labelled and mention.search(path.read_bytes())
            ]
    return files


def ordinary_files(split: Split) -> list[LabelledFile]:
    """Files of ordinary packages, whose classes carry no structure."""
    return [
        LabelledFile(path, (), package.name, package.root)
        for package in manifest(split)
        for path in package.ordinary_paths()
    ]


def workloads(split: Split) -> list[Workload]:
    return [
        Workload(WORKLOADS / script, package, tuple(_file(package, name) for name in names))
        for package in manifest(split)
        for script, names in package.workloads.items()
    ]


def _file(package: Package, name: str) -> LabelledFile:
    labels = _labels(package.labels[name])
    return LabelledFile(package.root / name, labels, package.name, package.root)


def _labels(entries: Iterable[Mapping[str, Any]]) -> tuple[Label, ...]:
    return tuple(Label.from_json(entry) for entry in entries)
