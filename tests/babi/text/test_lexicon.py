import pytest

from babi.text.lexicon import Lexicon
from babi.text.reader import read


def classes(path):
    things = Lexicon.learn(read(path)).things
    return {", ".join(sorted(t for t in things if things[t] == n)) for n in things.values()}


def test_things_fall_into_classes_and_verbs_stay_wording(write_stories):
    found = classes(write_stories("errands", 60, seed=0))
    assert found == {"ada, bo, cy", "attic, barn, cellar, dock", "key, lamp, map"}


@pytest.mark.parametrize(
    ("task", "expected"),
    [
        (15, {"emily, gertrude, jessica, winona", "cat, mouse, sheep, wolf"}),
        (
            16,
            {
                "bernhard, brian, greg, julius, lily",
                "frog, lion, rhino, swan",
                "gray, green, white, yellow",
            },
        ),
        (17, {"blue square, pink rectangle, red sphere, red square, triangle, yellow square"}),
        (18, {"box, box of chocolates, chest, chocolate, container, suitcase"}),
        (19, {"bathroom, bedroom, garden, hallway, kitchen, office"}),
    ],
)
def test_official_things(official, task, expected):
    assert classes(official(task)) == expected


def test_forms_of_a_word_are_joined_but_a_motive_and_its_place_are_not(official):
    forms = Lexicon.learn(read(official(15))).forms
    assert forms == {"mice": "mouse", "wolves": "wolf", "cats": "cat"}
    assert Lexicon.learn(read(official(20))).forms == {}
