"""How often `analyze` names a structure exactly, beside a rule on field names.

python -m benchmarks.source_shapes [--split validation]
"""

import argparse
import os
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from corpora.generator.scramble import scramble_files
from corpora.labels import (
    Label,
    LabelledFile,
    Score,
    companion_files,
    ordinary_files,
    package_files,
    program_files,
)
from corpora.labels import score as compare
from extractors.source.collector import collecting_rarely
from extractors.source.flow.definitions import Class
from extractors.source.flow.inference import Inference
from extractors.source.flow.program import Program
from extractors.source.parsing.syntax import room_to_recurse
from extractors.source.project import Project
from heapgnn.report.records import Shape
from heapgnn.source_shapes.analysis import MODEL, analyze_sources


class Batch(NamedTuple):
    """Files that are given to `analyze` together. The companions are not scored."""

    files: Sequence[LabelledFile]
    companions: Sequence[LabelledFile] = ()


Reports = dict[Path, dict[Label, float]]
"""For each file, the structures reported on its classes, with their confidence."""

_BANDS = (0.0, 0.5, 0.7, 0.9, 1.01)


def by_model(batches: Sequence[Batch], model: Path) -> Reports:
    """A report counts for the file that is labelled with its class, or else that defines it."""
    reports: Reports = defaultdict(dict)
    for files, companions in batches:
        paths = [file.path for file in (*files, *companions)]
        for found in analyze_sources(paths, model).structures:
            path = Path(found.path or "")
            if len(files) == 1 and any(x.node_type == found.node_type for x in files[0].labels):
                path = files[0].path
            if any(file.path == path for file in files):
                reports[path][Label.of(found)] = found.confidence or 0.0
    return reports


def own_classes(files: Sequence[LabelledFile]) -> dict[Path, list[Class]]:
    project, classes = Project(), {}
    with room_to_recurse(), collecting_rarely():
        for file in files:
            program = Program(project, project.load(file.path))
            classes[file.path] = [cls for cls in program.classes if cls.module is program.main]
    return classes


def by_names(classes: dict[Path, list[Class]]) -> Reports:
    """The baseline. It is given each class's fields, and goes by their names."""
    reports: Reports = {}
    for path, defined in classes.items():
        named = (_named_shape(c.name, [field.name for field in c.fields], path) for c in defined)
        reports[path] = dict.fromkeys(filter(None, named), 1.0)
    return reports


def _named_shape(cls: str, fields: list[str], path: Path) -> Label | None:
    def find(pattern: str) -> frozenset[str]:
        found = [name for name in fields if re.fullmatch(f"_*({pattern})_?(node)?", name, re.I)]
        return frozenset(found[:1])

    following, previous, parent = find("next|nxt"), find("prev|previous"), find("parent")
    left, right = find("left(_?child)?"), find("right(_?child)?")
    is_ring = re.search("circular|ring", f"{cls} {path.stem}", re.I)
    if left and right:
        return Label(cls, Shape.BINARY_TREE, left | right, parent)
    if children := find("children|kids|child_?nodes"):
        return Label(cls, Shape.TREE, children, parent)
    if following and previous:
        shape = Shape.CIRCULAR_DOUBLY_LINKED_LIST if is_ring else Shape.DOUBLY_LINKED_LIST
        return Label(cls, shape, following, previous)
    if following:
        return Label(cls, Shape.CIRCULAR_LIST if is_ring else Shape.LIST, following)
    if neighbours := find("neighbou?rs|edges|adjacent|adj"):
        return Label(cls, Shape.GRAPH, neighbours)
    if forward := find("forward"):
        return Label(cls, Shape.SKIP_LIST, forward)
    return Label(cls, Shape.PARENT_TREE, frozenset(), parent) if parent else None


def scrambled(batch: Batch, folder: Path, seed: int) -> Batch:
    """A copy of the files, and of the project files that they use, with meaningless names."""
    given = [*batch.files, *batch.companions]
    project, root = Project(), given[0].root
    with room_to_recurse():
        programs = [Inference(Program(project, project.load(f.path))).program for f in given]
    sources = {
        os.path.relpath(path, root.parent): module.text.data.decode()
        for program in programs
        for path, module in program.modules.items()
        if module and path.is_relative_to(root)
    }
    names = {os.path.relpath(file.path, root.parent): file for file in given}
    texts, labels = scramble_files(sources, {n: file.labels for n, file in names.items()}, seed)
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    copies = [replace(file, path=folder / n, labels=labels[n]) for n, file in names.items()]
    return Batch(copies[: len(batch.files)], copies[len(batch.files) :])


def by_origin(
    files: Sequence[LabelledFile], companions: Sequence[LabelledFile] = ()
) -> list[Batch]:
    return [
        Batch(list(group), [file for file in companions if file.origin == origin])
        for origin, group in groupby(files, lambda file: file.origin)
    ]


def one_by_one(files: Sequence[LabelledFile]) -> list[Batch]:
    return [Batch([file]) for file in files]


def measure(title: str, batches: Sequence[Batch], model: Path) -> list[tuple[float, bool]]:
    """Print both methods' scores, and give the confidence and truth of each model report."""
    files = [file for batch in batches for file in batch.files]
    classes = own_classes(files)
    unlinked = sum(
        {label.node_type for label in file.labels}.isdisjoint(
            relative.name for relative in (*cls.ancestry, *cls.descendants())
        )
        for file in files
        for cls in classes[file.path]
    )
    predicted = by_model(batches, model)
    for method, reports in (("model", predicted), ("names", by_names(classes))):
        score = sum((compare(file.labels, reports[file.path]) for file in files), Score())
        asked = score.labelled + score.rivals
        exact = f"{score.exact}/{asked} = {score.rate:.1%}" if asked else "-"
        invented = f"{score.invented}/{unlinked} = {score.invented / unlinked:.2%}"
        print(f"{title:30} {method}  exact {exact:16} false reports {invented}", flush=True)
    return [
        (confidence, label in file.labels)
        for file in files
        for label, confidence in predicted[file.path].items()
    ]


def print_calibration(outcomes: list[tuple[float, bool]]) -> None:
    confidence, exact = np.array(outcomes).T
    band = np.digitize(confidence, _BANDS) - 1
    error = 0.0
    for number in np.unique(band):
        said, right = confidence[band == number], exact[band == number]
        error += abs(said.sum() - right.sum()) / len(outcomes)
        print(f"  {len(said):4} reports said {said.mean():.2f} and were exact {right.mean():.2f}")
    print(f"  expected calibration error {error:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=("validation", "test"), default="test")
    parser.add_argument("--model", type=Path, default=MODEL)
    options = parser.parse_args()
    programs, packages = program_files(options.split), package_files(options.split)
    outcomes = []
    with TemporaryDirectory() as folder:
        labelled = {
            "programs": one_by_one(programs),
            "packages": by_origin(packages, companion_files(options.split)),
        }
        for title, batches in labelled.items():
            outcomes += measure(title, batches, options.model)
            copies = [scrambled(b, Path(folder, title, str(n)), n) for n, b in enumerate(batches)]
            outcomes += measure(f"{title}, scrambled", copies, options.model)
    measure("packages, each file alone", one_by_one(packages), options.model)
    outcomes += measure(
        "ordinary packages", by_origin(ordinary_files(options.split)), options.model
    )
    print("calibration, over all of the model's reports:")
    print_calibration(outcomes)


if __name__ == "__main__":
    main()
