from collections import Counter
from functools import partial

import pytest

from corpora.heap_model.__main__ import untrained
from corpora.heap_model.examples import draw_from, examples
from corpora.heap_model.generated import generated_heap
from extractors.heap.abstraction import abstract
from ggsnn.nn.trainer import Training, train
from heapgnn.heap_shapes.checker import check
from heapgnn.heap_shapes.grammar import ShapeGrammar
from heapgnn.heap_shapes.search import proposals
from heapgnn.report.records import Shape


@pytest.fixture(scope="module")
def heaps():
    """From seeds that the shipped model was not trained on."""
    return [heap for heap in map(generated_heap, range(10**6, 10**6 + 300)) if heap]


def fields(atoms):
    return {(atom.shape, frozenset(atom.links), frozenset(atom.back_links)) for atom in atoms}


def test_heaps_cover_every_shape_and_have_the_formula_that_they_were_built_with(heaps):
    assert {atom.shape for heap in heaps for atom in heap.atoms} == set(Shape)
    outcomes = Counter(
        (heap.damaged, all(check(atom, heap.family).holds for atom in heap.atoms)) for heap in heaps
    )
    assert outcomes[False, False] <= 0.01 * outcomes[False, True]
    assert outcomes[True, False] > 2 * outcomes[True, True]


def test_the_grammar_spells_each_formula_back(heaps):
    spelled = 0
    for heap in heaps:
        grammar = ShapeGrammar(abstract(heap.family))
        if (choices := grammar.spell(heap.atoms)) is not None:
            assert grammar(choices) is None
            spelled += fields(grammar.atoms(choices)) == fields(heap.atoms)
    assert spelled >= 0.97 * len(heaps)


def test_the_shipped_model_fits_todays_abstraction(heaps):
    right = sum(fields(next(proposals(h.family)).atoms) == fields(h.atoms) for h in heaps)
    assert right >= 0.9 * len(heaps)


def test_the_recipe_learns(heaps):
    pool, model = list(examples(heaps[:24])), untrained()
    before = model(pool).item()
    training = Training(updates=30, batch_size=8, rate=0.01)
    train(model, partial(draw_from, [pool], [1.0]), training, title=None)
    assert model(pool).item() < before / 2
