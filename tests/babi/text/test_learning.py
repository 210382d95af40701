from dataclasses import replace

import pytest

from babi.errors import BabiError
from babi.text.learner import TRAINING, exact_match, learn
from babi.text.protocol import evaluate
from babi.text.reader import Question, read
from benchmarks.babi_text import baseline, respeller

QUICK = replace(TRAINING, updates=120, batch_size=16, check_every=40)


def questions(path):
    return [question for story in read(path) for question in story]


def test_it_learns_places_and_ordered_lists_from_respelled_text(write_stories):
    train, test = write_stories("errands", 150, seed=0), write_stories("errands", 100, seed=1)
    respell = respeller(seed=0)
    for path in (train, test):
        path.write_text(respell(path.read_text()))
    answerer = learn(read(train), training=QUICK, attempts=1)
    asked = questions(test)
    lists = [question for question in asked if len(question.answer) > 1]

    blind = [replace(question, answer=()) for question in asked]
    assert exact_match(answerer.answer(blind), asked) >= 0.98
    assert exact_match(answerer.answer(lists), lists) >= 0.9
    assert exact_match(baseline(questions(train), asked), asked) < 0.9

    [guess] = answerer.answer([Question((), ("never", "seen"), ())])
    assert guess == (respell("nothing"),)


def test_validation_shows_the_names_that_a_task_turns_on(write_stories):
    answerer = learn(read(write_stories("days", 100, seed=0)), training=QUICK, attempts=2)
    things = answerer.codec.lexicon.things
    assert things["dusk"] in answerer.codec.named
    assert things["ada"] not in answerer.codec.named
    asked = questions(write_stories("days", 100, seed=1))
    assert exact_match(answerer.answer(asked), asked) >= 0.98


def test_the_result_is_scored_on_the_test_file(tmp_path):
    train, test = tmp_path / "train.txt", tmp_path / "test.txt"
    train.write_text("1 Is it?\tyes\n" * 4)
    test.write_text("1 Is it?\tyes\n" * 3 + "1 Is it?\tno\n")
    result = evaluate("6", train, test)
    assert (result.task, result.train_size, result.accuracy) == ("6", 4, 0.75)
    assert result.missed


@pytest.mark.parametrize(("size", "message"), [(2, "needs two stories"), (11, "holds 10 quest")])
def test_a_training_size_that_cannot_work_is_refused(write_stories, size, message):
    path = write_stories("errands", 5, seed=0)
    with pytest.raises(BabiError, match=message):
        evaluate("1", path, path, train_size=size)
