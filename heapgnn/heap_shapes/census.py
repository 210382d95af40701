"""The structures of a whole run: one entry for each node class and structure."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from extractors.heap.families import families
from extractors.heap.links import Family
from extractors.heap.snapshot import Snapshot
from ggsnn.decode import Network
from heapgnn.heap_shapes.checker import Verdict, check
from heapgnn.heap_shapes.claims import Claim, claims_of, settle
from heapgnn.heap_shapes.search import Reading, read
from heapgnn.heap_shapes.summary import inside_of, node_class, shown_at, structure_of
from heapgnn.report.records import Structure


class Census:
    """Takes snapshots of one program at rest, and names the structures in them."""

    def __init__(self, network: Network | None = None) -> None:
        self._network = network
        self._readings: dict[Family, Reading] = {}
        self._insisted: list[Claim] = []

    def add(self, snapshot: Snapshot) -> None:
        for family in families(snapshot):
            self._readings[family] = read(family, self._network)

    def insist(self, verdict: Verdict) -> None:
        """List a damaged structure under the shape that a finding says it was meant to have."""
        self._insisted.append(Claim(verdict, math.inf, None))

    def structures(self) -> list[Structure]:
        """Largest first."""
        found: dict[tuple[object, ...], list[list[Claim]]] = {}
        for states, claims in self._kin():
            for group in settle(claims, states):
                kind = node_class(claim.verdict for claim in group if claim.verdict.size)
                found.setdefault((kind, group[0].signature), []).append(group)
        structures = [each for groups in found.values() for each in self._entries(groups)]
        return sorted(structures, key=lambda each: (-(each.nodes or 0), each.node_type, each.shape))

    def _kin(self) -> Iterator[tuple[list[Family], list[Claim]]]:
        """The states and claims of each set of classes that were ever linked to each other."""
        claims = [c for reading in self._readings.values() for c in claims_of(reading)]
        claims += self._insisted
        names = {family: set(family.types) for family in self._readings}
        for family, own in names.items():
            if family.holder and all(key.startswith("builtins:") for key in own):
                own.add(f"cells of {family.holder}")
        for claim in claims:
            if claim.verdict.size and (kind := node_class([claim.verdict])).path:
                names.setdefault(claim.family, set(claim.family.types)).add(
                    f"{kind.module}:{kind.name}"
                )
        kinds: list[set[str]] = []
        for own in names.values():
            related = [kind for kind in kinds if kind & own]
            kinds = [kind for kind in kinds if not kind & own] + [own.union(*related)]
        for kin in kinds:
            states = [family for family in self._readings if family.types <= kin]
            yield states, [claim for claim in claims if claim.family.types <= kin]

    def _entries(self, groups: Sequence[Sequence[Claim]]) -> Iterator[Structure]:
        """One entry, but for plain lists, which have one in each file that holds them."""
        kind = node_class(c.verdict for group in groups for c in group if c.verdict.size)
        by_file: dict[str | None, list[Verdict]] = defaultdict(list)
        for verdict in sorted(chain(*map(_proofs, groups)), key=lambda each: -each.size):
            by_file[shown_at(kind, verdict.family).path].append(verdict)
        for verdicts in by_file.values():
            yield structure_of(verdicts, groups[0][0].proposal, kind, inside_of(self._readings))


def _proofs(group: Sequence[Claim]) -> list[Verdict]:
    """The winning shape on the largest state that has it, for each class of holder."""
    best = group[0]
    largest: dict[str | None, Verdict] = {}
    # Among equals the latest state is named, where the program's own variables are most often.
    for claim in sorted(group, key=lambda claim: claim.verdict.size)[::-1]:
        if claim.family.holder in largest or claim.verdict.atom.lasso > best.verdict.atom.lasso:
            continue
        verdict = claim.verdict
        if claim.signature != best.signature:
            own = best if claim.family.holder == best.family.holder else claim
            atom = replace(best.verdict.atom, root=own.verdict.atom.root, last=None, nested=())
            verdict = check(atom, claim.family)
        if verdict.size and (verdict.holds or claim is best):
            largest[claim.family.holder] = verdict
    # Variables mostly point into what a holder has, at another moment.
    loose = largest.pop(None, None)
    if loose and all(loose.size > 2 * verdict.size for verdict in largest.values()):
        return [loose]
    return list(largest.values())


def structures_in(snapshot: Snapshot) -> list[Structure]:
    census = Census()
    census.add(snapshot)
    return census.structures()
