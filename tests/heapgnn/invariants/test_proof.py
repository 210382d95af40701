"""The checker and the shipped network, against the exhaustive search that labels training data."""

from collections import Counter
from random import Random

from benchmarks.formulas import PRODUCT, answers
from corpora.formula_model import paper
from corpora.formula_model.heaps import LINKS
from corpora.formula_model.problems import is_held_out, paper_problem, wide_problem
from corpora.formula_model.teacher import strongest
from heapgnn.invariants.proof import models_of
from heapgnn.invariants.terms import NULL_TERM, OPEN_TERM, root_of, strength, terms_for, written


def models_for(heaps, variables):
    return models_of([heap.state(variables) for heap in heaps], variables, LINKS)


def test_the_checker_proves_the_strongest_formula_and_nothing_stronger():
    rng, refuted = Random(0), 0
    for _ in range(40):
        variables, heaps, _, _ = wide_problem(rng)
        models = models_for(heaps, variables)
        best = strongest(variables, [model.skeleton for model in models])
        if best is None:
            continue
        assert all(model.footprints(best) is not None for model in models)
        terms = terms_for(variables, len(models[0].skeleton.values))
        for root in terms:
            others = [atom for atom in best if root_of(atom) != root]
            for end in (NULL_TERM, OPEN_TERM, *map(root_of, best)):
                rival = [*others, LINKS.segment(root, end)]
                says_something = any(heap.value(root) >= 0 for heap in heaps)
                if says_something and strength(rival, variables) > strength(best, variables):
                    assert any(model.footprints(rival) is None for model in models)
                    refuted += 1
    assert refuted > 50


def test_a_formula_must_describe_every_cell_once():
    ends = {"x": "y", "y": NULL_TERM, "z": NULL_TERM}
    models = models_for(paper.heaps_of(ends, Random(0)), paper.VARIABLES)

    def holds(ends):
        return all(model.footprints(paper.atoms_of(ends)) is not None for model in models)

    assert holds(ends)
    assert not holds({"x": "y", "y": NULL_TERM})
    assert not holds(ends | {"x": NULL_TERM})
    assert not holds(ends | {"x": "z"})


def test_the_splits_share_no_formula_even_renamed():
    splits = paper.splits().values()
    patterns = [{paper.pattern(paper.atoms_of(e), paper.VARIABLES) for e in s} for s in splits]
    assert [len(split) for split in splits] == [179, 65, 59]
    assert len(set.union(*patterns)) == sum(map(len, patterns))
    rng = Random(0)
    assert sum(is_held_out(paper_problem("validation", rng)) for _ in range(20)) == 20


def test_the_network_writes_formulas_that_it_never_saw():
    rng, right = Random(0), Counter()
    for ends in paper.splits()["validation"]:
        states = [heap.state(paper.VARIABLES) for heap in paper.heaps_of(ends, rng)]
        for method, atoms in answers(paper.VARIABLES, states).items():
            right[method] += written(atoms, paper.VARIABLES) == paper.formula_of(ends)
    assert right[PRODUCT] >= right["the network alone"] >= 63
