"""Asks the models what a structure was meant to be, where its states and names leave doubt."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from pathlib import Path

from extractors.heap.families import families
from extractors.heap.snapshot import NULL
from heapgnn.faults import vocabulary as words
from heapgnn.faults.invariants import Inverse, Topology
from heapgnn.faults.moments import Moment
from heapgnn.heap_shapes.formula import CHAINS, RINGS, TREES, Atom
from heapgnn.heap_shapes.search import proposals
from heapgnn.report.records import Shape, Structure

# Each model is wrong now and then, and seldom both at once.
_POSSIBLE = 0.05
_LIKELY = 0.7
_MOST_OBJECTS = 2000


def advice(moments: Sequence[Moment]) -> list[Atom]:
    """The shapes that the heap network reads into a context, and that its source predicts too."""
    doubtful = [
        moment
        for moment in moments
        if moment.instance.nodes.heap.whole and len(moment.instance.members) > 1
        if len(moment.instance.nodes.heap.kind) < _MOST_OBJECTS
    ]
    doubtful = _in_doubt(doubtful) if doubtful else []
    if not doubtful:
        return []
    largest = max(doubtful, key=lambda moment: len(moment.instance.members))
    source = _Source(largest)
    read = {atom: None for moment in {doubtful[0], largest} for atom in _readings(moment)}
    return [atom for atom in read if _adds_to(atom, largest) and source.predicts(atom)]


def _in_doubt(moments: Sequence[Moment]) -> list[Moment]:
    """The moments that would be damaged under some promise that the run has not shown."""
    plan, code, promised = moments[0].plan, moments[0].step.code, moments[0].outcomes
    kin = plan.kin
    explained = {name for promise in promised for name in promise.fields}
    topologies = [promise for promise in promised if isinstance(promise, Topology)]
    if not any(isinstance(promise, Inverse) for promise in promised):
        spare = (name for name in (*kin.blanks, *kin.scalars) if name not in explained)
        if len(kin.links) + len(kin.blanks) > 1 and any(map(code.sites, spare)):
            return list(moments)
    if not topologies:
        tree = Topology(Shape.TREE, plan.forward)
        return [moment for moment in moments[:200] if not tree.is_sound(moment.instance)]
    infos = (code.recording.types[kind] for kind in {moments[0].context} - {NULL} or kin.types)
    is_open = all(promise.shape is Shape.LIST for promise in topologies)
    is_named = any(words.mentions(info.name, words.RING) for info in infos)
    return list(moments) if is_open and is_named else []


def _readings(moment: Moment) -> Iterator[Atom]:
    heap = moment.instance.nodes.heap
    snapshot = heap.recording.snapshot(heap.record)
    for family in families(snapshot):
        if moment.instance.inside.intersection(snapshot.addresses[family.objects].tolist()):
            for proposal in takewhile(lambda p: p.probability >= _POSSIBLE, proposals(family)):
                yield from (Atom(a.shape, a.links, a.back_links) for a in proposal.atoms)


def _adds_to(atom: Atom, moment: Moment) -> bool:
    """Whether the atom promises more than is promised already."""
    promised = moment.outcomes
    shapes = {promise.shape for promise in promised if isinstance(promise, Topology)}
    if atom.shape not in CHAINS | TREES:
        return False
    if atom.back_links and not any(isinstance(promise, Inverse) for promise in promised):
        return True
    return not shapes or (atom.shape in RINGS and Shape.CIRCULAR_LIST not in shapes)


class _Source:
    """What the source model predicts for the files that define a structure."""

    def __init__(self, moment: Moment) -> None:
        types = moment.step.code.recording.types
        self._kinds = [types[kind] for kind in moment.plan.kin.types]
        self._holders = [types[kind] for kind in {moment.context} - {NULL}]

    def predicts(self, atom: Atom) -> bool:
        return any(
            (each.shape, {*each.links}, {*each.back_links})
            == (atom.shape, {*atom.links}, {*atom.back_links})
            for each in self._predictions
        )

    @cached_property
    def _predictions(self) -> list[Structure]:
        from heapgnn.source_shapes.analysis import analyze_sources  # most runs never need it

        paths = {Path(info.path) for info in self._kinds + self._holders if info.path}
        names = {info.name for info in self._kinds}
        structures = analyze_sources(sorted(filter(Path.is_file, paths))).structures
        return [s for s in structures if s.node_type in names and (s.confidence or 0) >= _LIKELY]
