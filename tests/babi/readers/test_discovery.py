import pytest

from babi.errors import BabiError
from babi.readers.discovery import FoldFiles, Form, discover


@pytest.fixture
def folder_of(tmp_path):
    def make(*names, text=""):
        for name in names:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        return tmp_path

    return make


def test_folds_come_in_natural_order(folder_of):
    names = [f"fold_{k}/{part}/4_graphs.txt" for k in (10, 2) for part in ("train", "test")]
    folds = discover(folder_of(*names, "LICENSE.txt", "fold_2/train/4_labels.txt"))["4"]
    assert [files.test.parts[-3:-1] for files in folds] == [("fold_2", "test"), ("fold_10", "test")]


@pytest.mark.parametrize("name", ["{}/a.txt", "{}.txt", "15_{}.txt", "qa15_{}.txt"])
def test_an_eval_file_is_known_by_its_questions(name, folder_of):
    train, test = name.format("train"), name.format("test")
    folder = folder_of(train, test, text="A is B\nB has_fear C\neval A has_fear C\n")
    assert discover(folder) == {"15": [FoldFiles(Form.EVAL, folder / train, folder / test)]}


def test_official_tasks_are_found_by_name(folder_of):
    names = [f"en/qa{n}_some-name_{part}.txt" for n in (10, 2) for part in ("train", "test")]
    found = discover(folder_of(*names, "en/._qa3_x_train.txt"))
    assert [(task, files.form) for task, (files,) in found.items()] == [
        ("2", Form.TEXT),
        ("10", Form.TEXT),
    ]


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["notes.txt"], "no stories under"),
        (["qa1_a_{}.txt", "qa2_a_train.txt"], "needs its other half, .*qa2_a_test.txt"),
        (["en/qa1_a_{}.txt", "hn/qa1_a_{}.txt"], "task 1 is in several folders"),
        (["qa1_a_{}.txt", "{}/4_graphs.txt"], "official text files .* and symbolic folds"),
    ],
)
def test_an_unusable_folder_is_refused(names, message, folder_of):
    folder = folder_of(*(name.format(part) for name in names for part in ("train", "test")))
    with pytest.raises(BabiError, match=message):
        discover(folder)
