import hashlib
import io
import json
import os
import signal
import subprocess
import sys
import tarfile
import threading
import time
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from heapgnn.cli.main import main

ROOT = Path(__file__).parents[3]
STORY = "A n B\nB n C\neval B n {}\n\n"


@pytest.fixture
def babi(monkeypatch, capsys, project):
    """Runs the command in a fresh folder, and gives its exit code, stdout and stderr."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["heapgnn", "babi", "--jobs", "1", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def rows(out):
    return json.loads(out)["results"]


def without_torch(*arguments):
    program = "import sys; sys.modules['torch'] = None; from heapgnn.cli.main import main; main()"
    command = [sys.executable, "-c", program, "babi", *arguments]
    return subprocess.run(command, capture_output=True, text=True, cwd=ROOT)


def test_the_shipped_models_pass_with_no_torch():
    done = without_torch("--format", "json")
    assert done.returncode == 0, done.stderr
    results = {row["task"]: row for row in rows(done.stdout)}
    assert list(results) == ["4", "15", "16", "18", "19", "shortest_path", "eulerian"]
    assert all(row["accuracy"] >= 0.99 and row["train_size"] == 50 for row in results.values())
    assert results["19"]["published"] == 0.711


def test_training_with_no_torch_says_what_to_install():
    done = without_torch("--train")
    assert done.returncode == 2
    assert done.stderr == "heapgnn: training needs torch: pip install 'heapgnn[train]'\n"


def test_the_table_stands_beside_the_published_figure(babi):
    code, out, _ = babi("--tasks", "19")
    assert code == 0
    assert out.splitlines()[1].split()[:6] == ["19", "ggsnn", "50", "100.0", "71.1", "4,485"]


def test_folds_are_averaged_and_a_missed_pass_mark_exits_1(babi, project):
    right, wrong = STORY.format("C"), STORY.format("A")
    project({f"data/{k}/train.txt": right * 3 for k in "12"})
    project({"data/1/test.txt": right, "data/2/test.txt": right + wrong})
    code, out, err = babi("--data", "data", "--format", "json")
    (row,) = rows(out)
    assert (code, row["train_size"], row["accuracy"], row["std"]) == (1, 3, 0.75, 0.25)
    assert "[2/2] task 4" in err
    assert babi("--data", "data", "--folds", "1")[0] == 0


def test_a_plot_has_a_curve_for_each_model_and_judges_the_largest_size(babi):
    options = "--tasks 4 --model ggsnn,ggnn --train-size 1,30 --plot curve.svg --format json"
    code, out, _ = babi(*options.split())
    assert code == 0
    assert [(row["model"], row["train_size"], row["pass_mark"]) for row in rows(out)] == [
        ("ggsnn", 1, None),
        ("ggsnn", 30, 0.95),
        ("ggnn", 1, None),
        ("ggnn", 30, None),
    ]
    assert rows(out)[0]["accuracy"] < 0.95
    assert all(name in Path("curve.svg").read_text() for name in ("task 4", "ggsnn", "ggnn"))


def test_results_do_not_depend_on_the_number_of_processes(babi):
    options = "--tasks", "4", "--train-size", "2", "--folds", "2", "--format", "json"
    (one,), (two,) = (rows(babi(*options, "--jobs", jobs)[1]) for jobs in (1, 2))
    assert one["accuracy"] == two["accuracy"] < 1


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers through /proc")
@pytest.mark.parametrize("victim", ["worker", "parent"])
def test_a_killed_process_leaves_no_other_behind(victim):
    command = [sys.executable, "-m", "heapgnn", "babi", "--train", "--jobs", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, cwd=ROOT) as parent:
        children = Path(f"/proc/{parent.pid}/task/{parent.pid}/children")
        while len(started := children.read_text().split()) < 3:  # with the resource tracker
            assert parent.poll() is None
            time.sleep(0.05)
        os.kill(int(started[-1]) if victim == "worker" else parent.pid, signal.SIGKILL)
        # The pipe closes only when every process that holds it has ended.
        _, err = parent.communicate(timeout=120)
    if victim == "worker":
        assert parent.returncode == 2
        assert "heapgnn: a training process was killed" in err and "Traceback" not in err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--tasks 3", "there is no task '3' without --data"),
        ("--tasks ,", "--tasks is empty"),
        ("--model transformer", "there is no model 'transformer'"),
        ("--model ggnn --tasks 19", "ggnn gives one output and task 19 needs a sequence"),
        ("--train-size 0", "--train-size takes numbers from 1 up"),
        ("--train-size 99999999", "99,999,999 stories: the most is 10,000"),
        ("--plot curve.txt", "its name must end in .png"),
        ("--plot absent/curve.png", "the folder absent does not exist"),
        ("--sha256 00", "go with --download"),
        ("--data absent", "absent is not a folder"),
        ("--data good --tasks 15", "there is no task '15' under good"),
        ("--data good --folds 2", "task 4 has 1 of the 2 folds"),
        ("--data good --train-size 2", "task 4 cannot train on 2 stories: the most is 1"),
        ("--data bad", "test.txt:3: no fact of this story mentions 'Z'"),
        ("--data text", "qa1_a_test.txt:2: "),
        ("--data text --paper", "need symbolic stories"),
    ],
)
def test_a_bad_request_is_refused_before_any_training(options, message, babi, project):
    project({f"{name}.txt": STORY.format("C") for name in ("good/train", "good/test", "bad/train")})
    project({"bad/test.txt": STORY.format("Z"), "text/qa1_a_test.txt": "1 Ann left.\nWho?\n"})
    project({"text/qa1_a_train.txt": "1 Ann left.\n2 Who left?\tAnn\t1\n"})
    code, out, err = babi(*options.split())
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert message in err


@pytest.fixture
def mirror(tmp_path_factory, monkeypatch):
    """Serves an archive of the given files on loopback, and gives the options that fetch it."""
    monkeypatch.setenv("no_proxy", "*")
    folder = tmp_path_factory.mktemp("mirror")
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder))
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()

    def serve(files):
        with tarfile.open(folder / "babi.tar.gz", "w:gz") as archive:
            for name, text in files.items():
                member = tarfile.TarInfo(name)
                member.size = len(text)
                archive.addfile(member, io.BytesIO(text.encode()))
        digest = hashlib.sha256((folder / "babi.tar.gz").read_bytes()).hexdigest()
        url = f"http://127.0.0.1:{server.server_port}/babi.tar.gz"
        return ["--download", "--url", url, "--sha256", digest]

    yield serve
    server.shutdown()
    server.server_close()


TASK = {"v1/en/qa1_a_train.txt": "train", "v1/en/qa1_a_test.txt": "test"}


def test_a_download_keeps_the_english_tasks_and_their_licence(babi, mirror):
    others = {"v1/LICENSE.txt": "CC BY", "v1/hn/qa1_a_test.txt": "other", "../stray.txt": ""}
    code, _, err = babi(*mirror(TASK | others))
    assert code == 0
    assert {path.as_posix(): path.read_text() for path in Path().rglob("*.txt")} == {
        "babi-data/en/qa1_a_train.txt": "train",
        "babi-data/en/qa1_a_test.txt": "test",
        "babi-data/en/LICENSE.txt": "CC BY",
    }
    assert not Path("../stray.txt").exists()
    assert "heapgnn babi --data babi-data" in err


def test_an_archive_that_is_not_the_official_one_is_refused(babi, mirror):
    code, _, err = babi(*mirror(TASK)[:3])
    assert code == 2
    assert "wrong checksum" in err
    assert not list(Path().iterdir())


def test_a_download_replaces_no_changed_file(babi, mirror, project):
    project({"mine/en/qa1_a_test.txt": "edited"})
    code, _, err = babi(*mirror(TASK), "--data", "mine")
    assert (code, Path("mine/en/qa1_a_test.txt").read_text()) == (2, "edited")
    assert "differs from the archive's" in err


def test_a_failed_download_names_the_cause(babi, mirror):
    code, _, err = babi("--download", "--url", mirror(TASK)[2] + ".absent")
    assert code == 2
    assert "cannot download" in err and "404" in err
