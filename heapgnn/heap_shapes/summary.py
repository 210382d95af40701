"""From proofs to the record that a report shows."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

import numpy as np

from extractors.heap.arrays import among
from extractors.heap.classes import classes_of
from extractors.heap.links import NO_NODES, Family, Slot
from extractors.heap.paths import ANY_ITEM, Paths
from extractors.heap.snapshot import TypeInfo
from heapgnn.heap_shapes.checker import Verdict
from heapgnn.heap_shapes.owners import Holding, holdings, retained_bytes
from heapgnn.heap_shapes.pictures import as_svg
from heapgnn.heap_shapes.search import Proposal, Reading
from heapgnn.report.records import Owner, Structure

Inside = Callable[[Family, str], Verdict | None]
"""The proof of the structure that a family's nodes hold in the named attribute."""


def node_class(verdicts: Iterable[Verdict]) -> TypeInfo:
    """The common base of the nodes, or of those that link, or else the class that links most."""
    ancestry: dict[TypeInfo, list[TypeInfo]] = {}
    linking: Counter[TypeInfo] = Counter()
    for verdict in verdicts:
        snapshot, cover = verdict.family.snapshot, verdict.cover
        classes, kinds = classes_of(snapshot.types), snapshot.type_of[verdict.family.objects]
        linked = np.append(cover.sources, cover.targets) if verdict.edges else cover.nodes
        links = np.bincount(kinds[cover.sources], minlength=len(snapshot.types))
        for kind in np.bincount(kinds[linked]).nonzero()[0].tolist():
            ancestry[snapshot.types[kind]] = classes.ancestry(kind)
            linking[snapshot.types[kind]] += int(links[kind])
    for members in (list(ancestry), list(+linking) or list(ancestry)):
        shared = [
            base for base in ancestry[members[0]] if all(base in ancestry[m] for m in members)
        ]
        if shared:
            # Subclasses often have a mixin in common too, which comes first in their ancestry.
            return min(shared, key=lambda base: len(members) > 1 and "mixin" in base.name.lower())
    return linking.most_common(1)[0][0]


def inside_of(readings: Mapping[Family, Reading]) -> Inside:
    def inside(outer: Family, field: str) -> Verdict | None:
        _, held = outer.payloads.get(field, (NO_NODES, NO_NODES))
        for family, reading in readings.items():
            if family.snapshot is outer.snapshot and family is not outer and reading.proved:
                holders = [pointers.holders for pointers in family.pointers.values()]
                if among(held, np.concatenate([family.objects, *holders])).any():
                    return reading.proved[0]
        return None

    return inside


def formula_text(verdict: Verdict, holding: Holding, inside: Inside | None = None) -> str:
    def name(slot: Slot) -> str:
        return f"{holding.holder}.{slot.name}" if holding.holder else str(slot)

    return verdict.atom.text(name, holding.start, _nested_texts(verdict, inside))


def _nested_texts(verdict: Verdict, inside: Inside | None) -> tuple[str, ...]:
    """One level of nesting. Each inner structure has an entry of its own for the rest."""
    texts = []
    for field in verdict.atom.nested:
        place = f"n.{field}"
        if field in verdict.family.links:
            texts.append(verdict.atom.unrooted().text(start=place))
        elif inner := inside and inside(verdict.family, field):
            root = inner.atom.root
            if root is None:
                place += ANY_ITEM * any(p.many for p in inner.family.pointers.values())
            elif root.name != field:
                place += f".{root.name}"
            texts.append(inner.atom.unrooted().text(start=place))
    return tuple(texts)


def structure_of(
    verdicts: Sequence[Verdict],
    proposal: Proposal | None = None,
    node_type: TypeInfo | None = None,
    inside: Inside | None = None,
) -> Structure:
    """One structure, from its proof under each class of holder. The first gives the formula."""
    owners: list[Owner] = []
    formulas = []
    for verdict in verdicts:
        snapshot = verdict.family.snapshot
        held = holdings(verdict, Paths(snapshot))
        sizes = retained_bytes(snapshot, [holding.objects for holding in held])
        owners += [
            Owner(holding.root, len(holding.objects), size or None)
            for holding, size in zip(held, sizes, strict=True)
        ]
        formulas.append(formula_text(verdict, held[0], inside))
    atom, node_type = verdicts[0].atom, node_type or node_class(verdicts)
    place = shown_at(node_type, verdicts[0].family)
    return Structure(
        node_type=node_type.name,
        path=place.path,
        line=place.line,
        shape=atom.shape,
        links=atom.links,
        back_links=atom.back_links,
        evidence="heap",
        confidence=proposal.probability if proposal else None,
        formula=formulas[0],
        nodes=sum(owner.nodes or 0 for owner in owners),
        bytes=sum(owner.bytes or 0 for owner in owners) or None,
        owners=tuple(sorted(owners, key=lambda owner: -(owner.nodes or 0))),
        sequence=proposal.trace if proposal else (),
        broken=not all(verdict.holds for verdict in verdicts),
        picture=as_svg(verdicts[0]),
    )


def shown_at(node_type: TypeInfo, family: Family) -> TypeInfo:
    """Plain lists are defined nowhere, so they are shown at the class that holds them."""
    for slot, pointers in family.pointers.items():
        if not node_type.path and slot.holder == family.holder is not None:
            return family.snapshot.types[int(family.snapshot.type_of[pointers.holders[0]])]
    return node_type
