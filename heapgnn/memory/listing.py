"""A heap's linked structures and their damage, as a report lists them."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

import numpy as np

from extractors.heap.arrays import among
from extractors.heap.links import Family
from extractors.heap.snapshot import NULL
from ggsnn.graph import Ints
from heapgnn.faults.snapshot import accounts
from heapgnn.heap_shapes.checker import Verdict
from heapgnn.heap_shapes.owners import Holding
from heapgnn.heap_shapes.pictures import as_svg
from heapgnn.heap_shapes.summary import formula_text
from heapgnn.memory.linked import Linked
from heapgnn.memory.parts import Parts
from heapgnn.memory.survey import Survey
from heapgnn.report.records import Finding, Owner, Report, Structure
from heapgnn.report.wording import counted

_TOLD = 3  # counterexamples of one structure that are put into words


class Listing:
    """Takes the structures that have nodes at a chosen place."""

    def __init__(self, survey: Survey, parts: Parts, file: str) -> None:
        self._survey, self._parts, self._file = survey, parts, file
        self._held: dict[Linked, list[tuple[int, Owner]]] = {}
        for number, structure in enumerate(survey.structures):
            if held := list(self._owners(number, structure)):
                self._held[structure] = sorted(held, key=lambda each: _rank(each[1]))

    def report(self) -> Report:
        report, alike = Report(), defaultdict(list)
        for structure in self._held:
            atom = structure.verdict.atom
            links = frozenset(atom.links), frozenset(atom.back_links)
            alike[structure.node_type, atom.shape, links].append(structure)
            if not structure.verdict.holds:
                self._add_damage(structure, report)
        report.structures = sorted(map(self._structure, alike.values()), key=_rank)
        return report

    def _owners(self, number: int, structure: Linked) -> Iterator[tuple[int, Owner]]:
        """No bytes go to a second structure over the same nodes, or to one within its like."""
        survey = self._survey
        counts = np.bincount(survey.places.of[structure.objects])
        for place in counts.nonzero()[0].tolist():
            if self._parts.nearest[place] == place:
                *above, own = survey.places.structure[survey.places.lineage(place)].tolist()
                is_first = own == number and number not in above
                size = self._parts.retained(place) if is_first else None
                yield place, Owner(survey.path(place), int(counts[place]), size)

    def _structure(self, alike: list[Linked]) -> Structure:
        main = min(alike, key=lambda each: _rank(self._held[each][0][1]))
        drawn = next((each.verdict for each in alike if not each.verdict.holds), main.whole)
        owners = sorted((owner for each in alike for _, owner in self._held[each]), key=_rank)
        atom, node_type = main.verdict.atom, main.node_type
        return Structure(
            node_type=node_type.name,
            path=node_type.path,
            line=node_type.line,
            shape=atom.shape,
            links=atom.links,
            back_links=atom.back_links,
            evidence="heap",
            confidence=main.proposal.probability,
            formula=self._formula(main),
            nodes=sum(owner.nodes or 0 for owner in owners),
            bytes=sum(owner.bytes or 0 for owner in owners) or None,
            owners=tuple(owners),
            sequence=main.proposal.trace,
            broken=not drawn.holds,
            picture=as_svg(drawn),
        )

    def _formula(self, structure: Linked) -> str:
        survey, verdict = self._survey, structure.whole
        place, owner = self._held[structure][0]
        slot, holder = verdict.atom.root, None
        if slot and slot.holder and owner.root.endswith(f".{slot.name}"):
            holder = owner.root.removesuffix(f".{slot.name}")
        # Where a later node is all that is held, the first has no name.
        row = survey.owners.via[survey.members(place)[0]]
        firsts = verdict.family.objects[verdict.cover.firsts]
        start = owner.root if row != NULL and survey.graph.targets[row] in firsts else "_"
        holding = Holding(holder, slot, owner.root, start, structure.objects)
        return formula_text(verdict, holding, self._inside)

    def _inside(self, outer: Family, field: str) -> Verdict | None:
        _, held = outer.payloads[field]
        for structure in self._survey.structures:
            family = structure.verdict.family
            if family is not outer and among(held, _with_holders(family)).any():
                return structure.verdict
        return None

    def _add_damage(self, structure: Linked, report: Report) -> None:
        survey, verdict, info = self._survey, structure.verdict, structure.node_type
        # The subject of a fault may be a holder, which lies at another place than its nodes.
        faults = np.array([(v.subject, v.expected, v.found) for v in verdict.violations()])
        is_node = (faults != NULL) & (survey.owners.instance_of[faults] != NULL)
        spots = survey.places.of[faults[np.arange(len(faults)), is_node.argmax(axis=1)]]
        name = f"the {verdict.atom.shape} of {info.name} at {survey.path(int(spots[0]))}"
        if not survey.heap.header.steady or survey.is_busy(_with_holders(verdict.family)):
            report.notes.append(
                f"Not every link of {name} was proved: another thread may have been changing it."
            )
        elif (survey.root[spots] == survey.places.garbage).all():
            report.notes.append(f"Not every link of {name} holds, but it is no longer in use.")
        elif not structure.is_own:
            report.notes.append(f"Not every link of {name} holds, but its library may intend that.")
        else:
            told = {
                account.code: account for account in reversed([*islice(accounts(verdict), _TOLD)])
            }
            detail = f"in {name}, which has {counted(len(faults), 'faults')} in {self._file}"
            report.findings += [
                Finding(
                    code,
                    info.path or self._file,
                    info.line or 1,
                    1,
                    None,
                    sentence,
                    confidence=structure.proposal.probability,
                    details=(detail,),
                    drawing=drawing,
                )
                for code, sentence, drawing in told.values()
            ]


def _rank(each: Owner | Structure) -> tuple[int, int]:
    return -(each.bytes or 0), -(each.nodes or 0)


def _with_holders(family: Family) -> Ints:
    holders = (each.holders[each.holders != NULL] for each in family.pointers.values())
    return np.concatenate([family.objects, *holders])
