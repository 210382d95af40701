import pytest

from babi.errors import BabiError
from babi.readers import numeric
from babi.story import Fact, Question, Story
from babi.tasks import TASKS

FILES = {
    "graphs": "1 1 2\n2  2 3\n? 1  1 3  2 1\n\n",
    "edge_types": "n=2\ne=1\n",
    "question_types": "path=1\n",
    "labels": "n=1\ne=2\n",
}


@pytest.fixture
def read(tmp_path):
    def read(**changed):
        for subject, text in (FILES | changed).items():
            if text is not None:
                (tmp_path / f"19_{subject}.txt").write_bytes(text.encode())
        return numeric.read(tmp_path / "19_graphs.txt", TASKS["19"])

    return read


@pytest.mark.parametrize(("start", "newline"), [("", "\n"), ("\ufeff", "\r\n"), ("", "\r")])
def test_edges_and_labels_have_their_own_dictionaries(start, newline, read):
    saved = {subject: start + text.replace("\n", newline) for subject, text in FILES.items()}
    assert read(**saved) == [
        Story((Fact(*"1e2"), Fact(*"2n3")), (Question("path", ("1", "3"), ("e", "n")),))
    ]


@pytest.mark.parametrize(
    ("changed", "message"),
    [
        ({"graphs": "1 1 2\n1 x 2\n"}, "graphs.txt:2: expected"),
        ({"graphs": "1 1 2 4\n"}, "graphs.txt:1: expected"),
        ({"graphs": "1 7 2\n"}, "graphs.txt:1: 7 is not listed in 19_edge_types.txt"),
        ({"graphs": "1 1 2\n? 1 1 2\n"}, "graphs.txt:2: a question of task 19 takes 2 entities"),
        ({"graphs": "1 1 2\n? 1 1 9 1\n"}, "graphs.txt:2: no fact of this story mentions '9'"),
        ({"graphs": "1 1 2\n? 1 1 2 1\n1 1 2\n"}, "graphs.txt:3: a blank line must end"),
        ({"graphs": "\n1 1 2\n"}, "graphs.txt:2: the story that ends here has no question"),
        ({"graphs": "\n"}, "graphs.txt holds no stories"),
        ({"edge_types": "n=2\nup=1\n"}, "graphs.txt:1: task 19 has no relation 'up'"),
        ({"labels": "n=1\ne\n"}, "labels.txt:2: expected 'NAME=NUMBER'"),
        ({"labels": "n=1\ne=1\n"}, "labels.txt:2: 1 already means 'n'"),
        ({"labels": None}, "cannot read .*19_labels.txt"),
    ],
)
def test_a_bad_file_is_named_with_its_line(changed, message, read):
    with pytest.raises(BabiError, match=message):
        read(**changed)


@pytest.mark.parametrize("task", TASKS)
def test_the_shared_answers_follow_from_the_facts_as_read(task, shared_folds, answers):
    stories = numeric.read(shared_folds / f"fold_3/train/{task}_graphs.txt", TASKS[task])
    assert len(stories) == 1000
    assert all(q.answer == answers(story, q) for story in stories[:50] for q in story.questions)
