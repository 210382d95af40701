"""The paper's verification experiment, and wider formulas: python -m benchmarks.formulas

Each heap is built of Python objects and read by the product's own capture and abstraction.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from corpora.formula_model import paper
from corpora.formula_model.heaps import LINKS
from corpora.formula_model.problems import wide_problem
from corpora.formula_model.teacher import strongest
from extractors.heap.snapshot import NULL
from ggsnn.decode import decode
from heapgnn.heap_shapes.formula import Atom
from heapgnn.invariants.grammar import FormulaGrammar
from heapgnn.invariants.proof import models_of
from heapgnn.invariants.search import shipped_network, strongest_proved
from heapgnn.invariants.skeleton import Skeleton, most_telling
from heapgnn.invariants.states import State
from heapgnn.invariants.terms import NULL_TERM, strength, terms_for, written

PUBLISHED = 0.8996
PRODUCT = "network and checker"


def nearest_name(variables: Sequence[str], skeletons: Sequence[Skeleton]) -> list[Atom]:
    """The baseline: a list ends at the first term on its way, by a vote of the heaps."""
    terms = terms_for(variables, len(skeletons[0].values))
    atoms = []
    for index, term in enumerate(terms):
        votes = Counter(end for each in skeletons for end in _ends(each, index, terms))
        for end, _ in votes.most_common(1):
            atoms.append(LINKS.segment(term, end) if end else LINKS.tree(term))
    return atoms


def _ends(skeleton: Skeleton, index: int, terms: Sequence[str]) -> Iterator[str | None]:
    cell = skeleton.values[index]
    if cell == NULL:
        return
    if skeleton.branching[cell]:
        yield None
    elif (following := skeleton.onward[cell][0]) == NULL:
        yield NULL_TERM
    else:
        yield from (t for t, at in zip(terms, skeleton.values, strict=True) if at == following)


def live_in(states: Sequence[State], variables: Sequence[str]) -> list[str]:
    """The product gives `x = null` as a fact, and searches over the other variables."""
    return [name for name in variables if any(state.values[name] != NULL for state in states)]


def answers(variables: Sequence[str], states: Sequence[State]) -> dict[str, Sequence[Atom]]:
    skeletons = [model.skeleton for model in models_of(states, variables, LINKS)]
    grammar = FormulaGrammar(variables, most_telling(skeletons), LINKS)
    ((greedy,),) = decode(shipped_network(), [(grammar.graph, grammar)])
    live = live_in(states, variables)
    proved = strongest_proved(models_of(states, live, LINKS), live, LINKS)
    return {
        "the network alone": grammar.atoms(greedy.choices),
        "nearest name, by vote": nearest_name(variables, skeletons),
        PRODUCT: proved.atoms if proved else (),
        "exhaustive search": strongest(variables, skeletons) or (),
    }


def experiment(split: str, groups: int) -> None:
    rng, right = Random(f"benchmark {split}"), Counter[str]()
    formulas = paper.splits()[split]
    for ends in formulas:
        expected = paper.formula_of(ends)
        for _ in range(groups):
            states = [heap.state(paper.VARIABLES) for heap in paper.heaps_of(ends, rng)]
            for method, atoms in answers(paper.VARIABLES, states).items():
                right[method] += written(atoms, paper.VARIABLES) == expected
    print(f"{len(formulas)} {split} formulas, {groups} sets of {paper.HEAPS_AT_ONCE} heaps each")
    _print_rates(right, len(formulas) * groups)
    print(f"  published, on a set that is only loosely comparable: {PUBLISHED:.2%}")


def wider(split: str, count: int) -> None:
    rng, right = Random(f"wider {split}"), Counter[str]()
    for _ in range(count):
        variables, heaps, _, _ = wide_problem(rng)
        states = [heap.state(variables) for heap in heaps]
        found = answers(variables, states)
        best = strength(found.pop("exhaustive search"), variables)
        for method, atoms in found.items():
            named = live_in(states, variables) if method == PRODUCT else variables
            models = models_of(states, named, LINKS)
            holds = all(model.footprints(atoms) is not None for model in models)
            right[method] += holds and strength(atoms, variables) >= best
    print(f"{count} wider problems: true, and as strong as exhaustive search finds")
    _print_rates(right, count)


def _print_rates(right: Counter[str], total: int) -> None:
    for method, count in right.items():
        print(f"  {method:24}{count / total:8.2%}  ({count} of {total})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=("validation", "test"), default="test")
    parser.add_argument("--groups", type=int, default=paper.GROUPS, help="heap sets a formula")
    parser.add_argument("--wider", type=int, default=500, help="problems of up to eight variables")
    options = parser.parse_args()
    experiment(options.split, options.groups)
    wider(options.split, options.wider)
    print(f"{time.process_time():.0f} CPU seconds")


if __name__ == "__main__":
    main()
