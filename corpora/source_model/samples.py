"""Labelled files as the network sees them: one sample for each family of classes."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from rich.console import Console
from rich.progress import track

from corpora.labels import Label, LabelledFile
from corpora.source_model.extraction import slices_of
from extractors.source.collector import collecting_rarely
from extractors.source.project import Project
from extractors.source.schema import OWN_KIND, CodeNode, Fact
from heapgnn.report.records import Shape
from heapgnn.source_shapes.slices import Slice

_SIGNS_OF_BUILDING = {Fact.GIVEN_NEW, Fact.SET_LATER, Fact.APPENDED_TO, Fact.PUT_AT_KEY}
_SIGNS_OF_USE = {*_SIGNS_OF_BUILDING, Fact.DEREFERENCED, Fact.RECURSED_ON}
_SIGNS_OF_A_RING = {
    Fact.GIVEN_ITS_OWNER,
    Fact.GIVEN_START_OF_LOOP,
    Fact.JOINS_ENDS,
    Fact.WIRED_IN_CYCLE,
    Fact.WALKED_BACK_TO_START,
    Fact.ENDS_LOOP_AT_OBJECT,
}
_RINGS = {Shape.CIRCULAR_LIST, Shape.CIRCULAR_DOUBLY_LINKED_LIST}


@dataclass(frozen=True)
class Sample:
    family: Slice
    labels: tuple[Label, ...]
    file: LabelledFile
    is_abridged: bool = False

    @property
    def fields(self) -> list[CodeNode]:
        return self.family.graph.nodes[self.family.classes : self.family.choices]

    def links_with(self, facts: Set[Fact]) -> frozenset[str]:
        return self.links & {field.name for field in self.fields if field.facts & facts}

    @cached_property
    def unused_links(self) -> frozenset[str]:
        """The labelled links that no code stores an object in or follows."""
        return self.links - self.links_with(_SIGNS_OF_USE)

    def shows_its_labels(self, usual_names: Set[str]) -> bool:
        """Whether a reader could tell the labels from the slice. If not, it would teach guessing.

        An unused link is told by its type or its name, unless the other links are built without it.
        """
        is_ring = any(label.shape in _RINGS for label in self.labels)
        if is_ring and (self.is_abridged or self.unused_links):
            return not self.unused_links and bool(self.links_with(_SIGNS_OF_A_RING))
        if self.unused_links and self.is_abridged and self.links_with(_SIGNS_OF_BUILDING):
            return False
        untyped = self.unused_links - self.links_with(OWN_KIND)
        return all(plain(name) in usual_names for name in untyped)

    @cached_property
    def links(self) -> frozenset[str]:
        return frozenset(name for label in self.labels for name in label.links | label.back_links)


def plain(name: str) -> str:
    return name.replace("_", "").lower()


def samples(
    files: Sequence[LabelledFile], known: Sequence[LabelledFile], title: str, variants: int = 0
) -> list[Sample]:
    """The families of `files`, and again in abridged `variants`.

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
            is_linked = any(sample.labels for sample in whole)
            for variant in range(1, 1 + (variants if is_linked else min(variants, 1))):
                abridged = _samples(file, slices_of(file.path, project, variant), labels_in)
                found += [replace(sample, is_abridged=True) for sample in abridged]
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
