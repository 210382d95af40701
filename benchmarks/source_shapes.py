"""How often `analyze` names a structure exactly, beside a rule on field names.

python -m benchmarks.source_shapes [--split validation]
"""

import argparse
import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from corpora.generator.scramble import scramble_files
from corpora.labels import Label, LabelledFile, Score, ordinary_files, package_files, program_files
from corpora.labels import score as compare
from extractors.source.flow.inference import Inference
from extractors.source.flow.program import Program
from extractors.source.parsing.syntax import room_to_recurse
from extractors.source.project import Project
from heapgnn.report.records import Shape
from heapgnn.source_shapes.analysis import MODEL, analyze_sources

Reports = dict[Path, dict[Label, float]]
"""For each file, the structures reported on its classes, with their confidence."""

_BANDS = (0.0, 0.5, 0.7, 0.9, 1.01)


def by_model(files: Sequence[LabelledFile], model: Path) -> Reports:
    """Each file is analysed alone, as by `heapgnn analyze FILE`."""
    reports: Reports = {}
    for file in files:
        labelled = {label.node_type for label in file.labels}
        reports[file.path] = {
            Label.of(found): found.confidence or 0.0
            for found in analyze_sources([file.path], model).structures
            if found.path == str(file.path) or found.node_type in labelled
        }
    return reports


def by_names(files: Sequence[LabelledFile]) -> Reports:
    """The baseline. It is given each class's fields, and goes by their names."""
    project = Project()
    reports: Reports = {}
    for file in files:
        with room_to_recurse():
            program = Program(project, project.load(file.path))
        named = (
            _named_shape(cls.name, [field.name for field in cls.fields], str(file.path))
            for cls in program.classes
            if cls.module is program.main
        )
        reports[file.path] = dict.fromkeys(filter(None, named), 1.0)
    return reports


def _named_shape(cls: str, fields: list[str], path: str) -> Label | None:
    def find(pattern: str) -> frozenset[str]:
        found = [name for name in fields if re.fullmatch(f"_*({pattern})_?(node)?", name, re.I)]
        return frozenset(found[:1])

    following, previous, parent = find("next|nxt"), find("prev|previous"), find("parent")
    left, right = find("left(_?child)?"), find("right(_?child)?")
    is_ring = re.search("circular|ring", f"{cls} {Path(path).stem}", re.I)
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


def scrambled(files: Sequence[LabelledFile], folder: Path) -> Iterator[LabelledFile]:
    """A copy of each file, and of the project files that it uses, with names made meaningless."""
    project = Project()
    for seed, file in enumerate(files):
        with room_to_recurse():
            used = Inference(Program(project, project.load(file.path))).program.modules
        sources = {
            os.path.relpath(path, file.root.parent): module.text.data.decode()
            for path, module in used.items()
            if module and path.is_relative_to(file.root)
        }
        name = os.path.relpath(file.path, file.root.parent)
        texts, labels = scramble_files(sources, {name: file.labels}, seed)
        for each, text in texts.items():
            copy = folder / str(seed) / each
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(text, encoding="utf-8")
        yield replace(file, path=folder / str(seed) / name, labels=labels[name])


def total(files: Sequence[LabelledFile], reports: Reports) -> Score:
    return sum((compare(file.labels, reports[file.path]) for file in files), Score())


def unlinked_classes(files: Sequence[LabelledFile]) -> int:
    """Classes that are not labelled, and are not related by inheritance to one that is."""
    project, count = Project(), 0
    for file in files:
        with room_to_recurse():
            program = Program(project, project.load(file.path))
        labelled = {label.node_type for label in file.labels}
        count += sum(
            labelled.isdisjoint(each.name for each in (*cls.ancestry, *cls.descendants()))
            for cls in program.classes
            if cls.module is program.main
        )
    return count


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
    methods: dict[str, Callable[[Sequence[LabelledFile]], Reports]] = {
        "model": lambda files: by_model(files, options.model),
        "names": by_names,
    }
    outcomes = []
    with TemporaryDirectory() as folder:
        labelled = {
            "programs": program_files(options.split),
            "packages": package_files(options.split),
        }
        groups = {
            **labelled,
            **{f"{k}, scrambled": list(scrambled(v, Path(folder, k))) for k, v in labelled.items()},
            "ordinary": ordinary_files(options.split),
        }
        for group, files in groups.items():
            unlinked = unlinked_classes(files)
            for name, method in methods.items():
                reports = method(files)
                score = total(files, reports)
                exact = (
                    f"{score.exact}/{score.labelled}+{score.rivals} = {score.rate:.1%}"
                    if score.labelled
                    else "-"
                )
                invented = f"{score.invented}/{unlinked} = {score.invented / unlinked:.2%}"
                print(f"{group:20} {name}  exact {exact:20} false reports {invented}", flush=True)
                if name == "model":
                    outcomes += [
                        (confidence, label in file.labels)
                        for file in files
                        for label, confidence in reports[file.path].items()
                    ]
    print("calibration, over all of the model's reports:")
    print_calibration(outcomes)


if __name__ == "__main__":
    main()
