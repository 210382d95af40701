import itertools
import math
from dataclasses import replace

import numpy as np
import pytest

from ggsnn.config import Config
from ggsnn.decode import decode, weigh, widen
from ggsnn.example import Example
from ggsnn.grammar import GRAPH, Choice, Prompt
from ggsnn.graph import Graph
from ggsnn.nn.model import Ggsnn

CONFIG = Config(edge_types=3, annotation_size=2, vocabulary=5, graph_classes=2, width=8, steps=2)
CONFIGS = [
    CONFIG,
    replace(CONFIG, encoder_steps=2, damping=0.5),
    replace(CONFIG, annotations="latent"),
]


def distribution(predictions):
    return {prediction.choices: prediction.probability for prediction in predictions}


@pytest.mark.parametrize("config", CONFIGS)
def test_a_graph_scores_the_same_alone_and_in_a_batch(config, random_problem):
    model = Ggsnn(config)
    problems = [random_problem(s, config, 2 + s, 3 * s, 1 + s % 3)[:2] for s in range(6)]
    for problem, together in zip(problems, decode(model, problems, beam=3), strict=True):
        alone = decode(model, [problem], beam=3)[0]
        assert distribution(alone) == pytest.approx(distribution(together), abs=1e-5)


@pytest.mark.parametrize("config", CONFIGS)
@pytest.mark.parametrize("seed", range(3))
def test_renumbering_the_nodes_renumbers_the_scores(config, seed, random_problem):
    model = Ggsnn(config, seed)
    graph = random_problem(seed, config)[0]
    rng = np.random.default_rng(seed)
    old = rng.permutation(graph.nodes)
    edges = rng.permutation(graph.edges)
    edges[:, ::2] = np.argsort(old)[edges[:, ::2]]
    shuffled = Graph(edges, graph.annotations[old], graph.labels[old])
    prompt = Prompt(np.ones((graph.nodes, 1), bool), np.ones(2, bool))
    plain, moved = decode(
        model, [(g, lambda c: None if c else prompt) for g in (graph, shuffled)], beam=8
    )
    restored = {
        (Choice(node if node == GRAPH else old[node], label),): probability
        for ((node, label),), probability in distribution(moved).items()
    }
    assert restored == pytest.approx(distribution(plain), abs=1e-5)


@pytest.mark.parametrize("config", CONFIGS)
def test_a_full_beam_gives_every_sequence_the_probability_that_training_does(
    config, random_problem
):
    model = Ggsnn(config).eval()
    graph, grammar, _ = random_problem(1, config, nodes=3)
    everything = decode(model, [(graph, grammar)], beam=100)[0]
    assert len(everything) == 5 * 5
    assert sum(prediction.probability for prediction in everything) == pytest.approx(1, abs=1e-5)
    assert all(a.probability >= b.probability for a, b in itertools.pairwise(everything))
    for prediction in everything[::6]:
        loss = model([Example.build(graph, grammar, prediction.choices)]).item()
        assert prediction.probability == pytest.approx(math.exp(-loss), abs=1e-5)
        assert math.prod(prediction.probabilities) == pytest.approx(prediction.probability)
    widened = [prediction.choices for prediction in widen(model, graph, grammar)]
    assert sorted(widened) == sorted(distribution(everything))


def test_weighing_a_step_gives_the_probabilities_that_decoding_does(random_problem):
    model = Ggsnn(replace(CONFIG, encoder_steps=2, steps=0, pointer=True))
    problems = [random_problem(seed, CONFIG, 3 + seed, length=1)[:2] for seed in range(3)]
    steps = [(graph, grammar(())) for graph, grammar in problems]
    beams = decode(model, problems, beam=10)
    for (_, prompt), scores, beam in zip(steps, weigh(model, steps), beams, strict=True):
        expected = [distribution(beam)[(Choice(*choice),)] for choice in prompt.offered]
        assert np.exp(scores) == pytest.approx(expected, abs=1e-5)


def test_only_what_the_grammar_allows_is_emitted_and_dead_ends_are_dropped(random_problem):
    graph = random_problem(0, CONFIG)[0]
    odd = (np.arange(graph.nodes) % 2 == 1)[:, None]

    def grammar(choices):
        if not choices:
            return Prompt(nodes=odd)
        return (
            None if len(choices) == 2 else Prompt(classes=np.array([False, choices[0].node != 3]))
        )

    found = distribution(decode(Ggsnn(CONFIG), [(graph, grammar)], beam=9)[0])
    assert set(found) == {(Choice(node), Choice(GRAPH, 1)) for node in (1, 5)}


def test_the_encoder_tells_the_focus_about_the_nodes_outside_it():
    config = Config(edge_types=1, vocabulary=3, encoder_steps=2, width=8, steps=1)
    prompt = Prompt(np.ones((2, 1), bool))

    def odds(far_label):
        graph = Graph.build(
            4, [(3, 0, 2), (2, 0, 1)], labels=[[1], [1], [1], [far_label]], focus=[1, 0]
        )
        return distribution(
            decode(Ggsnn(config), [(graph, lambda c: None if c else prompt)], beam=9)[0]
        )

    assert set(odds(1)) == {(Choice(0),), (Choice(1),)}
    assert odds(1) != pytest.approx(odds(2), abs=1e-4)


def test_several_right_choices_share_the_credit(random_problem):
    model = Ggsnn(CONFIG).eval()
    graph, grammar, _ = random_problem(0, CONFIG, length=1)
    odds = distribution(decode(model, [(graph, grammar)], beam=9)[0])
    right = [Choice(2), Choice(GRAPH, 1)]
    loss = model([Example.build(graph, grammar, [right])]).item()
    assert math.exp(-loss) == pytest.approx(sum(odds[choice,] for choice in right), abs=1e-5)


@pytest.mark.parametrize(
    ("graph", "cause"),
    [
        ({"edges": [(0, 0, 2)]}, "an edge names a node outside 0 to 1"),
        ({"edges": [(0, 3, 1)]}, "edge types 0 to 2"),
        ({"labels": [[5], [0]]}, "labels 0 to 4"),
        ({"labels": [[1]]}, "labels needs a row for each of 2 nodes"),
        ({"annotations": [[1], [0]]}, "takes 2 annotations a node, not 1"),
    ],
)
def test_a_graph_that_does_not_fit_is_refused(graph, cause):
    parts = {"edges": [], "annotations": np.zeros((2, 2))} | graph
    prompt = Prompt(np.ones((2, 1), bool))
    with pytest.raises(ValueError, match=cause):
        decode(Ggsnn(CONFIG), [(Graph.build(2, **parts), lambda c: None if c else prompt)])


def test_an_answer_outside_the_grammar_is_refused(random_problem):
    graph, grammar, answer = random_problem(0, CONFIG)
    with pytest.raises(ValueError, match="does not allow"):
        Example.build(graph, grammar, [Choice(GRAPH, 2)])
    with pytest.raises(ValueError, match="ends after"):
        Example.build(graph, grammar, answer * 2)
