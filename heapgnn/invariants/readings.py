"""Which fields `ls` and `tree` follow. The network that names shapes decides."""

from collections import Counter
from itertools import islice
from typing import NamedTuple

from extractors.heap.families import families
from extractors.heap.links import Family
from heapgnn.heap_shapes.formula import Atom
from heapgnn.heap_shapes.search import proposals
from heapgnn.invariants.states import Kind
from heapgnn.invariants.terms import Links

_SAMPLES = 6
_AMPLE = 5_000  # links; a larger heap shows no more, and costs more to read
_PROPOSALS = 3
_RIVAL = 0.05  # of the favourite's votes


class Reading(NamedTuple):
    links: Links
    back_links: tuple[str, ...] = ()


def readings(kind: Kind) -> list[Reading]:
    """The likeliest first."""
    linked = sorted((s.family for s in kind.states if _links_in(s.family)), key=_links_in)
    ample = [family for family in linked if _links_in(family) <= _AMPLE] or linked[:1]
    # A spread of the larger half, since any one may catch the structure half rewired.
    larger = ample[len(ample) // 2 :][::-1]
    votes: Counter[Reading] = Counter()
    for sample in larger[:: -(-len(larger) // _SAMPLES) or 1]:
        for family in families(sample.snapshot, [kind.types]):
            if family.types & kind.types:
                for atoms, probability, _ in islice(proposals(family), _PROPOSALS):
                    weight = round(1000 * probability * _links_in(family))
                    votes.update({_reading(atom, family): weight for atom in atoms})
    ranked = votes.most_common()
    found = [reading for reading, weight in ranked if weight >= _RIVAL * ranked[0][1]]
    used = {name: link.many for f in linked for name, link in f.links.items() if len(link.sources)}
    if not found and list(used.values()) == [False]:
        return [Reading(Links(chain=tuple(used)))]
    # A loop that climbs a tree follows its back link as a list.
    upward = [r.back_links for r in found if r.links.branches and len(r.back_links) == 1]
    return found + [Reading(Links(chain=name)) for name in dict.fromkeys(upward)]


def _links_in(family: Family) -> int:
    return sum(len(link.sources) for link in family.links.values())


def _reading(atom: Atom, family: Family) -> Reading:
    followed, back_links = atom.followed, atom.back_links if atom.links else ()
    if len(followed) == 1 and not family.link(followed[0]).many:
        return Reading(Links(chain=followed), back_links)
    return Reading(Links(branches=followed), back_links)
