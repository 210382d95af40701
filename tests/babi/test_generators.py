from collections import Counter

import pytest

from babi import symmetry
from babi.generators import generate
from babi.readers import numeric
from babi.tasks import TASKS


@pytest.mark.parametrize("task", TASKS)
def test_every_answer_is_the_one_that_search_finds(task, answers):
    for story in generate(task, 100, "checked"):
        assert story.questions
        for question in story.questions:
            assert question.answer == answers(story, question)
            assert TASKS[task].question_problem(question, story.entities) is None


def test_a_seed_is_one_stream():
    assert generate("19", 5, "a") == generate("19", 9, "a")[:5] != generate("19", 5, "b")


@pytest.mark.parametrize("task", TASKS)
def test_stories_have_the_sizes_of_the_shared_folds(task, shared_folds):
    def sizes(stories):
        return Counter(
            size
            for story in stories
            for size in (
                ("entities", len(story.entities)),
                ("facts", len(story.facts)),
                ("questions", len(story.questions)),
                ("answer", len(story.questions[0].answer)),
            )
        )

    theirs = sizes(numeric.read(shared_folds / f"fold_1/train/{task}_graphs.txt", TASKS[task]))
    ours = sizes(generate(task, 1000, "compared"))
    assert max(abs(ours[size] - theirs[size]) for size in ours | theirs) < 100


@pytest.mark.parametrize(
    ("task", "augment"),
    [("18", symmetry.mirrored), ("19", symmetry.turned), ("shortest_path", symmetry.stretches)],
)
def test_augmentation_adds_questions_and_keeps_answers_right(task, augment, answers):
    for story in generate(task, 30, "augmented"):
        asked = [(each, question) for each in augment(story) for question in each.questions]
        assert len(set(asked)) >= 4 * len(story.questions)
        assert all(question.answer == answers(each, question) for each, question in asked)
