import pytest

from babi.errors import BabiError
from babi.text.reader import MOST_WORDS, Question, read

TEXT = (
    "1 Zoë got the key.\n"
    "2 What has zoë? \tkey\t1\n"
    "3 Zoë got the map.\n"
    "4 What has Zoë?\tkey,map\t1 3\n"
    "1 Bo left.\n"
    "2 Who left?\tBo\n"
)
KEY, MAP = ("zoë", "got", "the", "key"), ("zoë", "got", "the", "map")
STORIES = [
    [
        Question((KEY,), ("what", "has", "zoë"), ("key",)),
        Question((KEY, MAP), ("what", "has", "zoë"), ("key", "map")),
    ],
    [Question((("bo", "left"),), ("who", "left"), ("bo",))],
]


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        "\ufeff" + TEXT,
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", " \t\n\n"),
        TEXT.replace("Zoë", "Zoe\u0308"),
        TEXT.replace("key,map", "key, map"),
        TEXT.replace("\t1 3", "\t99"),
        TEXT.rstrip(),
    ],
)
def test_a_file_gives_its_questions_however_it_was_saved(tmp_path, text):
    path = tmp_path / "task.txt"
    path.write_bytes(text.encode())
    assert read(path) == STORIES


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"1 Bo left.\nBo came.\n", ":2: expected a line number"),
        (b"1 Bo left.\n\n3 Bo came.\n", ":3: the line is numbered 3, but should be 2"),
        (b"2 Bo left.\n", ":1: the line is numbered 2, but should be 1"),
        (b"1 Bo left.\n2 Who left?\n", ":2: a question needs a tab"),
        (b"1 Bo left.\n2 Who left? Bo 1\n", ":2: a question needs a tab"),
        (b"1 Bo left.\n2 Who left?\t\t1\n", ":2: a question needs a tab"),
        (b"1 ...\n", ":1: the sentence has no words"),
        (b"1 Bo left.\n2 Zo\xeb left.\n", ":2: this is not UTF-8"),
        ("1 Bo left.\n".encode("utf-16"), ":1: this is not UTF-8"),
        (b"1 Bo left.\n", " holds no questions"),
        (b"", " holds no questions"),
        (b"1" + b" Bo" * 101, ":1: the line passes the limit of 100 words"),
        (
            b"".join(b"%d Bo left.\n" % n for n in range(1, 2005)),
            ":2001: the story passes the limit of 2,000 lines",
        ),
        (
            b"".join(b"1 w%d\n" % n for n in range(MOST_WORDS + 5)),
            f":{MOST_WORDS + 1}: the file passes the limit",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_file_is_named_with_its_line(tmp_path, content, message):
    path = tmp_path / "task.txt"
    path.write_bytes(content)
    with pytest.raises(BabiError) as caught:
        read(path)
    assert str(caught.value).startswith(f"{path}{message}")
