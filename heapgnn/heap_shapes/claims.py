"""Settles what one node class is, from many states that need not agree.

A ring under construction is a list, and a small dag is a tree. So each state's reading counts
towards every shape that it could be an early or partial state of, and large states count most.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from extractors.heap.links import Family
from heapgnn.heap_shapes.checker import Verdict, check
from heapgnn.heap_shapes.formula import CHAINS, RINGS, TREES, Atom
from heapgnn.heap_shapes.search import Proposal, Reading
from heapgnn.report.records import Shape

TINY = 2  # So few nodes fit nearly any shape.
SECOND_THOUGHT = 0.25  # the weight of a formula that was reached only by widening the beam
_OPEN = (Shape.DAG, Shape.GRAPH)
_BRANCHING = frozenset({*TREES, *_OPEN})
_GROWS_INTO = {
    Shape.LIST: {*CHAINS, *_BRANCHING, Shape.SKIP_LIST},
    Shape.CIRCULAR_LIST: {Shape.CIRCULAR_DOUBLY_LINKED_LIST},
    Shape.DOUBLY_LINKED_LIST: {Shape.CIRCULAR_DOUBLY_LINKED_LIST, *_BRANCHING, Shape.SKIP_LIST},
    Shape.BINARY_TREE: {*_BRANCHING, Shape.SKIP_LIST},
    Shape.TREE: {*_OPEN, Shape.SKIP_LIST},
    Shape.DAG: {Shape.GRAPH, Shape.SKIP_LIST},
}


@dataclass(frozen=True, eq=False)
class Claim:
    """What one state says of one structure.

    Attributes:
        believed: Whether the network proposed it first, and not for want of anything better.
        reportable: Whether it was proved, or a finding shows what it was meant to be.
    """

    verdict: Verdict
    weight: float
    proposal: Proposal | None
    believed: bool = True
    reportable: bool = True

    @property
    def family(self) -> Family:
        return self.verdict.family

    @property
    def shape(self) -> Shape:
        return self.verdict.atom.shape

    @cached_property
    def signature(self) -> tuple[Shape, frozenset[str], frozenset[str]]:
        atom = self.verdict.atom
        return atom.shape, frozenset(atom.links), frozenset(atom.back_links)

    @cached_property
    def fields(self) -> frozenset[str]:
        """Those of its fields that link anything in this state."""
        return frozenset(name for name in self.verdict.atom.fields if _is_used(self.family, name))


def _is_used(family: Family, name: str) -> bool:
    return name in family.links and len(family.links[name].sources) > 0


def claims_of(reading: Reading) -> Iterator[Claim]:
    intended = {verdict.atom.unrooted(): verdict for verdict in reading.intended}
    for verdict in reading.proved:
        believed = intended.pop(verdict.atom.unrooted(), None) is not None
        weight = verdict.edges * (reading.confidence if believed else SECOND_THOUGHT)
        yield Claim(verdict, weight, reading.proposal, believed)
    for verdict in intended.values():
        weight = verdict.edges * reading.confidence
        if verdict.atom.shape is Shape.LIST and _is_lasso(verdict):
            lasso = Atom(Shape.LIST, verdict.atom.links, root=verdict.atom.root, lasso=True)
            yield Claim(check(lasso, verdict.family), weight, reading.first)
        else:
            yield Claim(verdict, weight, None, reportable=False)


def _is_lasso(verdict: Verdict) -> bool:
    """Whether a list runs into a cycle that does not include its first node."""
    firsts = verdict.cover.firsts
    return any(target not in firsts for _, target in verdict.cover.depth_first[1][:1])


def _explains(claim: Claim, other: Claim) -> bool:
    """Whether `other` could be an earlier or smaller state of what `claim` describes."""
    if claim.signature == other.signature:
        return True
    shape, links, back_links = claim.signature
    if not other.fields <= links | back_links or claim.verdict.size <= TINY:
        return False
    if other.verdict.size <= TINY:
        return True
    if not claim.believed and not any(claim.family.link(name).many for name in links):
        return False  # A list or binary tree that was tied in a knot is still what it was.
    grown = claim.fields > other.fields
    if other.shape is Shape.PARENT_TREE or (
        other.shape is Shape.LIST and other.fields <= back_links
    ):
        return grown or (shape is Shape.PARENT_TREE and not claim.verdict.cover.is_forest)
    if grown and check(claim.verdict.atom.unrooted(), other.family).holds:
        return True
    if shape in RINGS and (other.verdict.atom.lasso or 2 * claim.verdict.size < other.verdict.size):
        return False
    if shape is Shape.GRAPH and other.shape in CHAINS and not grown:
        return False
    _, its_links, its_back_links = other.signature
    aligned = its_links & other.fields <= links and its_back_links & other.fields <= back_links
    if not aligned or (shape is not other.shape and shape not in _GROWS_INTO.get(other.shape, ())):
        return False
    # Where both shapes fit both states, it is a matter of votes.
    shares = shape is Shape.DAG and other.shape is Shape.TREE
    return grown or shares or not check(other.verdict.atom.unrooted(), claim.family).holds


def settle(claims: Sequence[Claim], families: Sequence[Family]) -> Iterator[list[Claim]]:
    """For each structure, the claim that names it and then the others that it explains.

    Args:
        families: All the states, since one that made no claim on a link speaks against it.
    """
    remaining = list(claims)
    while candidates := _candidates(remaining):
        backing = {c: [other for other in remaining if _explains(c, other)] for c in candidates}
        best = max(candidates, key=lambda c: sum(other.weight for other in backing[c]))
        if sum(other.weight for other in backing[best]) <= _doubt(best, claims, families):
            remaining = [claim for claim in remaining if claim.signature != best.signature]
            continue
        explained, apart = backing[best], _held_apart(best, remaining)
        best, absorbed = _with_later_links(best, remaining)
        group = [best, *(claim for claim in explained + absorbed if claim not in apart)]
        yield group
        # Structures that share a link, as a tree and its sibling list do, come in one formula.
        beside = {(c.family, c.proposal) for c in group if c.shape is best.shape and c.proposal}
        taken = set(best.verdict.atom.fields)
        remaining = [
            claim
            for claim in remaining
            if claim in apart
            or (claim not in group and not claim.fields & taken)
            or (claim not in group and (claim.family, claim.proposal) in beside)
        ]


def _merit(claim: Claim) -> tuple[bool, bool, float]:
    return claim.believed, not claim.verdict.atom.lasso, claim.weight


def _candidates(claims: Sequence[Claim]) -> list[Claim]:
    """The best-founded claim of each signature."""
    ranked = sorted((c for c in claims if c.reportable), key=_merit)
    return list({claim.signature: claim for claim in ranked}.values())


def _doubt(claim: Claim, claims: Sequence[Claim], families: Sequence[Family]) -> float:
    """The weight of the states that have the claim's links and made nothing of them."""
    claimed = {other.family for other in claims if other.fields & claim.fields}
    followed = claim.verdict.atom.followed
    return sum(len(f.edges(followed)[0]) for f in families if f not in claimed)


def _with_later_links(best: Claim, claims: Sequence[Claim]) -> tuple[Claim, list[Claim]]:
    """No one syntax tree need use every child field, so take in those that others use."""
    absorbed = []
    for other in claims:
        atom = best.verdict.atom
        fresh = [name for name in other.verdict.atom.links if name in other.fields - {*atom.fields}]
        if not fresh or not other.reportable or not {best.shape, other.shape} <= _BRANCHING:
            continue
        if any(
            best.family.link(name).present.all() or _is_used(best.family, name) for name in fresh
        ):
            continue
        shape = max(best.shape, other.shape, Shape.TREE, key=list(Shape).index)
        wider = replace(atom, shape=shape, links=(*atom.links, *fresh))
        verdict = check(wider, best.family)
        if verdict.holds and check(wider.unrooted(), other.family).holds:
            best = replace(best, verdict=verdict)
            absorbed.append(other)
    return best, absorbed


def _held_apart(best: Claim, claims: Sequence[Claim]) -> list[Claim]:
    """The claims of holders that make another kind of chain from the same nodes."""
    alike = {claim.family.holder for claim in claims if claim.shape is best.shape}
    if best.shape not in CHAINS or alike == {None}:
        return []
    return [
        claim
        for claim in claims
        if claim.family.holder not in {*alike, None}
        and claim.shape in CHAINS
        and claim.believed
        and claim.verdict.size > TINY
    ]
