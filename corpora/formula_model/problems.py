"""Labelled sets of heaps: the paper's formulas, and wider ones such as real loops leave."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from corpora.formula_model import paper
from corpora.formula_model.heaps import LINKS, Ends, Heap, satisfying
from corpora.formula_model.teacher import strongest
from extractors.heap.snapshot import NULL
from heapgnn.heap_shapes.formula import Atom
from heapgnn.invariants.grammar import FormulaGrammar
from heapgnn.invariants.skeleton import Skeleton, most_telling, with_junctions
from heapgnn.invariants.terms import NULL_TERM, OPEN_TERM, is_junction, root_of, terms_for

_NAMES = "abcdefgh"


class Problem(NamedTuple):
    """`atoms` is the strongest formula of `skeletons`, which are those that the network reads."""

    variables: Sequence[str]
    heaps: list[Heap]
    skeletons: list[Skeleton]
    atoms: list[Atom]

    def grammar(self) -> FormulaGrammar:
        return FormulaGrammar(self.variables, self.skeletons, LINKS)


def _labelled(variables: Sequence[str], heaps: list[Heap]) -> Problem | None:
    skeletons = most_telling(with_junctions([heap.skeleton(variables) for heap in heaps]))
    atoms = strongest(variables, skeletons)
    return Problem(variables, heaps, skeletons, atoms) if atoms else None


def paper_problem(split: str, rng: Random) -> Problem:
    ends = rng.choice(paper.splits()[split])
    return _first(lambda: _labelled(paper.VARIABLES, paper.heaps_of(ends, rng)))


def wide_problem(rng: Random) -> Problem:
    """Up to eight variables, with shared tails, open ends, and cursors that wander."""
    return _first(lambda: _wide(rng))


def _first(attempt: Callable[[], Problem | None]) -> Problem:
    while True:
        if problem := attempt():
            return problem


def is_held_out(problem: Problem) -> bool:
    """Whether, null variables aside, it is a validation or test formula of the experiment."""
    live = [name for name in problem.variables if any(h.value(name) != NULL for h in problem.heaps)]
    if len(live) > len(paper.VARIABLES) or not {*live} <= {*map(root_of, problem.atoms)}:
        return False
    return paper.pattern(problem.atoms, live) in paper.held_out_patterns()


def _wide(rng: Random) -> Problem | None:
    placed = rng.choice((1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 6))
    names = _NAMES[: placed + rng.choice((0, 0, 0, 1, 1, 2))]
    ends = _formula(names[:placed], rng)
    chances = rng.choice(((0, 0.2), (0, 0, 0.5), (0, 0.2, 0.7), (0.3,)))
    heaps = [satisfying(ends, rng, rng.choice(chances), 3) for _ in range(rng.randint(2, 9))]
    for name in names[placed:]:
        _add_cursor(name, heaps, rng)
    # Like the product, keep one of any variables that are always equal.
    distinct = list({tuple(heap.value(name) for heap in heaps): name for name in names}.values())
    rng.shuffle(distinct)
    return _labelled(distinct, heaps)


def _formula(names: str, rng: Random) -> Ends:
    """Runs of segments, each of which ends in one of the ways that a list can."""
    spare = iter(terms_for(names, 2 * len(names))[len(names) :])
    ends: dict[str, str | None] = {}
    only_trees = rng.random() < 0.06
    pending = list(names)
    while pending:
        length = 1 if only_trees else rng.choice((1, 1, 2, 2, 3, 4, 6))
        run, pending = pending[:length], pending[length:]
        earlier = list(ends)
        ends |= pairwise(run)
        kinds = ("null", "tree", "ring", "lasso", "join", "merge", "open")
        weights = (8, 1.5, 2, 1.5, *((3, 2, 3) if earlier else (0, 0, 0)))
        last = run[-1]
        match "tree" if only_trees else rng.choices(kinds, weights)[0]:
            case "null":
                ends[last] = NULL_TERM
            case "tree":
                ends[last] = None
            case "ring":
                ends[last] = rng.choice((run[0], rng.choice(run)))
            case "lasso":
                ends[last] = junction = next(spare)
                ends[junction] = junction
            case "join":
                ends[last] = rng.choice(earlier)
            case "merge":
                other, junction = rng.choice(earlier), next(spare)
                if ends[other] is None or is_junction(other):
                    ends[last] = NULL_TERM
                else:
                    ends |= {junction: ends[other], other: junction, last: junction}
            case "open":
                ends[last] = OPEN_TERM
    return ends


def _add_cursor(name: str, heaps: list[Heap], rng: Random) -> None:
    """A variable that points into the atoms of others, and that may be null."""
    terms = list(heaps[0].parts)
    homes = rng.sample(terms, min(len(terms), rng.choice((1, 1, 2, 8))))
    place = rng.choice((0, -1, None, None))
    nullness = rng.choice((0, 0, 0.25))
    for heap in heaps:
        parts = [heap.parts[term] for term in homes if heap.parts[term]]
        if parts and rng.random() >= nullness:
            part = parts[0] if place is not None else rng.choice(parts)
            heap.values[name] = rng.choice(part) if place is None else part[place]
