"""Labels the recorded heaps of a program from the labels of its source."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from corpora.heap_model.generated import LabelledHeap, strictest
from corpora.heap_model.recorded import Run
from corpora.labels import Label
from extractors.heap.classes import classes_of
from extractors.heap.families import families
from extractors.heap.links import Family
from extractors.heap.snapshot import TypeInfo
from heapgnn.heap_shapes.checker import check
from heapgnn.heap_shapes.formula import CHAINS, RINGS, TREES, Atom
from heapgnn.heap_shapes.strictness import is_proof
from heapgnn.report.records import Shape


def classes_in(family: Family) -> list[TypeInfo]:
    """The nodes' classes and their bases."""
    classes = classes_of(family.snapshot.types)
    kinds = np.unique(family.snapshot.type_of[family.objects]).tolist()
    return [base for kind in kinds for base in classes.ancestry(kind)]


def labels_of(run: Run, family: Family) -> list[Label] | None:
    """The labels of a family's classes, or None where the run's labels do not cover them."""
    found = [(kind, run.labels_at(kind.path)) for kind in classes_in(family)]
    if all(labels is None for _, labels in found):
        return None
    own = (
        label for kind, labels in found for label in labels or () if label.node_type == kind.name
    )
    return list(dict.fromkeys(own))


def labelled_heaps(runs: Iterable[Run]) -> Iterator[LabelledHeap]:
    """The states that show a program's labels, or that rightly show no structure."""
    for run in runs:
        for family in (family for each in run.snapshots() for family in families(each)):
            if (labels := labels_of(run, family)) is None:
                continue
            atoms = [atom for label in labels if (atom := _atom(label, family))]
            # A class that is a list under one holder and a ring under another shows one here.
            atoms = [a for a in atoms if not any({*a.fields} < {*b.fields} for b in atoms)]
            if atoms or not labels:
                yield LabelledHeap(family, tuple(dict.fromkeys(atoms)))


def _atom(label: Label, family: Family) -> Atom | None:
    """The label's atom on this state, with the root, last node and nesting that it has there."""
    links, back_links = (
        tuple(name for name in family.links if name in names)
        for names in (label.links, label.back_links)
    )
    if not links + back_links or (label.links and not links):
        return None
    atom = Atom(label.shape, links, back_links)
    slots = [
        slot
        for slot, pointers in family.pointers.items()
        if slot.holder == family.holder is not None and not pointers.many
    ]
    if label.shape in {*CHAINS, *TREES, Shape.SKIP_LIST}:
        targets = family.edges(links)[1]
        starts = [
            slot
            for slot in slots
            if label.shape in RINGS or not np.isin(family.pointers[slot].nodes, targets).any()
        ]
        pairs = [(a, b) for a in starts for b in slots if a != b and label.shape in CHAINS]
        ends = [*pairs, *((start, None) for start in starts)]
        options = (replace(atom, root=root, last=last) for root, last in ends)
        atom = next((option for option in options if check(option, family).holds), atom)
    for name in family.payloads:
        if check(nesting := replace(atom, nested=(*atom.nested, name)), family).holds:
            atom = nesting
    shown = strictest([atom], family)
    return shown[0] if shown and is_proof(check(shown[0], family)) else None
