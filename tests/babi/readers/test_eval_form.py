import pytest

from babi.errors import BabiError
from babi.readers import eval_form
from babi.story import Fact, Question, Story
from babi.tasks import TASKS

PLAIN = "E s A\nB w E\neval path B A w,s\n\nA n B\nB n C\neval path A C n,n\n"


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "stories.txt"
        path.write_bytes(text.encode())
        return eval_form.read(path, eval_form.task_of(path))

    return read


@pytest.mark.parametrize("task", TASKS)
def test_written_stories_read_back(task, tmp_path, write_stories):
    stories = write_stories(path := tmp_path / "stories.txt", task, 20)
    assert eval_form.task_of(path) == TASKS[task]
    assert eval_form.read(path, TASKS[task]) == stories


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        "\ufeff" + PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        PLAIN.replace("\n\n", "\n").rstrip(),
        "\n" + PLAIN.replace(" ", " \t").replace(",", ", ") + "\n\n",
        "1 E s A\n2 B w E\n3 eval path B A\tw,s\t2 1\n1 A n B\n2 B n C\n3 eval path A C\tn,n\t1 2",
    ],
)
def test_files_as_people_save_them(text, read):
    assert read(text) == [
        Story((Fact(*"EsA"), Fact(*"BwE")), (Question("path", ("B", "A"), ("w", "s")),)),
        Story((Fact(*"AnB"), Fact(*"BnC")), (Question("path", ("A", "C"), ("n", "n")),)),
    ]


def test_a_numbered_story_goes_on_after_a_question(read):
    first, second = read("1 A n B\n2 eval A n B\n3 B n C\n4 eval B n C\n")
    assert first.facts == (Fact(*"AnB"),)
    assert second == Story((Fact(*"AnB"), Fact(*"BnC")), (Question("n", ("B",), ("C",)),))


def test_an_endless_numbered_story_is_refused(read):
    with pytest.raises(BabiError, match=r"txt:2001: the story passes the limit of 2,000 lines"):
        read("".join(f"{n} A n B\n{n + 1} eval A n B\n" for n in range(1, 2100, 2)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A n\neval A n B", ":1: expected 'SOURCE RELATION TARGET'"),
        ("A up B\neval A n B", ":1: task 4 has no relation 'up'"),
        ("A n B\neval A likes B", ":2: a question must be one of"),
        ("A n B\neval A n B\neval", ":3: task 4 has no question"),
        ("A n B\neval A n", ":2: a question of task 4 takes one entity and one answer"),
        ("A n B\neval A n B A", ":2: a question of task 4 takes one entity and one answer"),
        ("A n B\neval A n Z", ":2: no fact of this story mentions 'Z'"),
        ("A n B\neval path A B up", ":2: task 19 has no answer 'up'"),
        ("A n B\neval A n B\nC n D", ":3: the story that ends here has no question"),
    ],
)
def test_a_bad_line_is_named(text, message, read):
    with pytest.raises(BabiError, match=f"stories.txt{message}"):
        read(text)
