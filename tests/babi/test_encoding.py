import numpy as np

from babi.baselines import token_form
from babi.encoding import Encoding
from babi.story import Fact, Question, Story
from babi.tasks import TASKS
from ggsnn.grammar import GRAPH, Choice

NORTH, EAST, SOUTH, WEST, END = (Choice(GRAPH, label) for label in range(5))
MAP = Story((Fact("A", "n", "B"), Fact("C", "w", "B")), (Question("path", ("A", "C"), ("n", "e")),))


def test_the_papers_graph_has_the_stated_facts_and_marks_the_arguments():
    ((graph, grammar, answer),) = Encoding(TASKS["19"], plain=True).problems([MAP])
    assert graph.edges.tolist() == [[0, 0, 1], [2, 3, 1]]
    assert graph.annotations.tolist() == [[1, 0], [0, 0], [0, 1]]
    assert answer == (NORTH, EAST, END)
    assert grammar([NORTH]).annotations is None


def test_the_mark_follows_the_choices_and_not_the_answer():
    ((_, grammar, _),) = Encoding(TASKS["19"]).problems([MAP])

    def marked(*chosen):
        return np.flatnonzero(grammar(chosen).annotations[:, 0]).tolist()

    assert marked(NORTH) == [1]
    assert marked(NORTH, EAST) == [2]
    assert marked(NORTH, SOUTH) == [0]
    assert marked(WEST) == []


def test_the_grammar_offers_every_choice_until_the_network_ends():
    ((_, grammar, _),) = Encoding(TASKS["19"]).problems([MAP])
    assert all(grammar([NORTH, EAST][:steps]).classes.all() for steps in range(3))
    assert grammar([END]) is None


def test_a_sequence_of_nodes_ends_on_a_node_with_no_edges():
    story = Story(
        (Fact("A", "connected-to", "B"),), (Question("shortest-path", ("A", "B"), ("A", "B")),)
    )
    ((graph, grammar, answer),) = Encoding(TASKS["shortest_path"]).problems([story])
    assert answer == (Choice(0), Choice(1), Choice(2))
    assert graph.nodes == 3
    assert grammar(answer[:2]).nodes.all()
    assert grammar(answer) is None


def test_the_token_form_is_the_papers():
    tokens, answer = token_form(TASKS["19"], MAP, MAP.questions[0])
    assert " ".join(tokens) == "nA en nB eol nC ew nB eol qpath nA nC ans ans ans"
    assert answer == ["ln", "le", "end"]
