"""Labelled files as the network sees them: one sample for each family of classes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rich.console import Console
from rich.progress import track

from corpora.labels import Label, LabelledFile
from corpora.source_model.extraction import slices_of
from extractors.source.collector import collecting_rarely
from extractors.source.project import Project
from extractors.source.schema import Fact
from heapgnn.report.records import Shape
from heapgnn.source_shapes.slices import Slice

_SIGNS_OF_USE = {
    Fact.GIVEN_NEW,
    Fact.SET_LATER,
    Fact.APPENDED_TO,
    Fact.PUT_AT_KEY,
    Fact.DEREFERENCED,
    Fact.RECURSED_ON,
}
_TOLD_BY_NAMES = {Shape.LIST, Shape.DOUBLY_LINKED_LIST, Shape.BINARY_TREE, Shape.TREE, Shape.GRAPH}


@dataclass(frozen=True)
class Sample:
    family: Slice
    labels: tuple[Label, ...]
    file: LabelledFile

    @cached_property
    def shown_links(self) -> frozenset[str]:
        """The labelled links that some code stores an object in or follows."""
        fields = self.family.graph.nodes[self.family.classes : self.family.choices]
        return self.links & {field.name for field in fields if field.facts & _SIGNS_OF_USE}

    @cached_property
    def links(self) -> frozenset[str]:
        return frozenset(name for label in self.labels for name in label.links | label.back_links)


def samples(
    files: Sequence[LabelledFile], known: Sequence[LabelledFile], title: str, variants: int = 0
) -> list[Sample]:
    """The families of `files`, and those that carry structures again in abridged `variants`.

    `known` are all the labelled files, which may define a class that one of `files` imports.
    """
    labels_in = {file.path: file.labels for file in known}
    project = Project()
    console = Console(stderr=True)
    found: list[Sample] = []
    with collecting_rarely():
        for file in track(files, title, console=console, disable=not console.is_terminal):
            whole = list(_samples(file, slices_of(file.path, project), labels_in))
            found += whole
            for variant in range(1, 1 + variants * any(sample.labels for sample in whole)):
                abridged = _samples(file, slices_of(file.path, project, variant), labels_in)
                found += filter(_still_fits, abridged)
    return found


def _samples(
    file: LabelledFile, families: list[Slice], labels_in: dict[Path, tuple[Label, ...]]
) -> Iterator[Sample]:
    for family in families:
        classes = family.graph.nodes[: family.classes]
        labels = dict.fromkeys(
            label
            for cls in classes
            for label in (*file.labels, *labels_in.get(cls.path or file.path, ()))
            if label.node_type == cls.name
        )
        # Where part of the family lies in an unlabelled file, having no label means nothing.
        if labels or all(cls.path in labels_in for cls in classes):
            yield Sample(family, tuple(labels), file)


def _still_fits(sample: Sample) -> bool:
    """Whether abridging left every link in use; or none, and a shape that names can tell."""
    if sample.shown_links == sample.links:
        return True
    return not sample.shown_links and all(x.shape in _TOLD_BY_NAMES for x in sample.labels)
