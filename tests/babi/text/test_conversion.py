import numpy as np
import pytest

from babi.text.codec import Codec
from babi.text.conversion import Link, convert
from babi.text.lexicon import Lexicon
from babi.text.reader import Question, read
from benchmarks.babi_text import respeller

LEXICON = Lexicon(frozenset(), {}, {"ada": 0, "bo": 0, "attic": 1, "barn": 1, "key": 2, "map": 2})


def question(*sentences):
    *statements, words = (tuple(sentence.split()) for sentence in sentences)
    return Question(tuple(statements), words, ("unread",))


def linked(graph, link):
    names = {node: term for term, node in graph.things.items()}
    return {(names.get(a, a), names.get(b, b)) for a, kind, b in graph.edges if kind[0] is link}


def test_a_sentence_recalls_the_latest_statement_of_each_kind():
    story = ["ada to attic", "ada to barn", "ada took key", "bo to attic", "where is ada"]
    graph = convert(question(*story), LEXICON, named=())
    assert linked(graph, Link.RECALLS) == {(1, 0), (2, 1), (3, 0), (4, 1), (4, 2)}
    assert {b for a, b in linked(graph, Link.LAST_IN) if a == "ada"} == {1, 2}


def test_only_things_of_one_class_are_related_and_ordered():
    story = ["bo took key", "ada took map", "ada gave key to bo", "what has ada"]
    graph = convert(question(*story), LEXICON, named=())
    assert linked(graph, Link.RELATES) == {("ada", "bo")}
    assert linked(graph, Link.MET_BEFORE) == {("map", "key")}


def test_names_reach_the_network_only_for_named_classes():
    first, second = question("ada to attic", "where is ada"), question("bo to barn", "where is bo")
    assert convert(first, LEXICON, ())[:2] == convert(second, LEXICON, ())[:2]
    assert convert(first, LEXICON, {1}).labels != convert(second, LEXICON, {1}).labels


def test_the_question_consults_every_statement_only_when_no_name_is_hidden():
    asked = question("ada to attic", "bo took key", "where is ada")
    assert linked(convert(asked, LEXICON, {0, 1, 2}), Link.CONSULTS) == {(2, 0), (2, 1)}
    assert linked(convert(asked, LEXICON, {1, 2}), Link.CONSULTS) == set()


def test_edges_grow_in_step_with_the_story():
    def edges(repeats):
        story = ["ada to attic", "bo took key", "ada took map", "bo to attic"] * repeats
        return len(convert(question(*story, "where is ada"), LEXICON, ()).edges)

    assert edges(300) - edges(200) == edges(200) - edges(100)


def lessons(path, named):
    """All that the engine is given for a file's first stories."""
    stories = read(path)[:30]
    questions = [question for story in stories for question in story][:40]
    lexicon = Lexicon.learn(stories)
    codec = Codec(questions, lexicon, set(lexicon.things.values()) if named else ())
    for question in questions:
        example = codec.encode(question).example(question.answer)
        yield from (example.graph.edges, example.graph.labels)
        for lesson in example.lessons:
            yield from (lesson.annotations, lesson.offered, lesson.right)


@pytest.mark.parametrize("task", ["errands", *range(1, 21)])
def test_respelling_every_word_changes_nothing_that_the_engine_sees(
    request, write_stories, tmp_path, task
):
    if task == "errands":
        path = write_stories(task, 30, seed=0)
    else:
        path = request.getfixturevalue("official")(task)
    text = "\n".join(path.read_text().splitlines()[:600])
    plain, respelled = tmp_path / "plain.txt", tmp_path / "respelled.txt"
    plain.write_text(text)
    respelled.write_text(respeller(seed=1)(text))
    assert not set(read(plain)[0][0].words) & set(read(respelled)[0][0].words)
    for named in (False, True):
        pairs = zip(lessons(plain, named), lessons(respelled, named), strict=True)
        assert all(np.array_equal(first, second) for first, second in pairs)
