"""What `lint` and `analyze` say, and how they exit."""

import json
import os
import re
from pathlib import Path

import pytest

from heapgnn.lint.detector import Detector
from heapgnn.lint.thresholds import DEFAULT_CONFIDENCE

ROOT = Path(__file__).parents[4]


def unsure(text):
    return re.sub(r"\(0\.\d\d\)", "(P)", text)


def test_the_manual_shows_what_is_printed(project, heapgnn):
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/lint.md").read_text(), re.S))
    project({"shapes.py": blocks["python"]})
    command, printed = blocks["console"].split("\n", 1)
    done = heapgnn(*command.split()[2:])
    assert (done.code, unsure(done.out), done.err) == (1, unsure(printed), "")


def test_sound_code_passes_and_is_never_run(project, heapgnn, sound):
    project({"a.py": sound + "open('ran', 'w')\n", "empty.py": ""})
    assert heapgnn("lint") == (0, "No findings (2 files).\n", "")
    assert not Path("ran").exists()


def test_json_gives_the_span_the_repair_and_on_request_the_steps(project, lint, bug):
    project({"a.py": bug})
    (finding,) = lint().report["findings"]
    keys = "code", "path", "line", "column", "end_column", "function", "replacement", "sequence"
    assert [finding[key] for key in keys] == ["HG101", "a.py", 3, 28, 34, "area", "height", None]
    steps = lint("--trace").report["findings"][0]["sequence"]
    assert [step["node"] for step in steps] == ["heigth", "height", None]
    assert Path("a.py").read_text() == bug


@pytest.mark.parametrize("form", ["text", "concise", "json", "html", "sarif", "github", "gitlab"])
def test_every_format_has_the_finding_and_the_bad_file(project, heapgnn, bug, form):
    project({"a.py": bug, "bad.py": "def f(:\n"})
    assert heapgnn("lint", "--format", form, "--output", "report") == (1, "", "")
    assert all(word in Path("report").read_text() for word in ("heigth", "a.py", "bad.py"))


def test_advice_is_a_warning_that_fails_nothing(project, heapgnn, bug):
    project({"a.py": bug})
    done = heapgnn("lint", "--exit-zero", "--format", "github")
    assert done.code == 0
    assert done.out.startswith("::warning title=heapgnn (HG101),file=a.py,line=3,")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("# a", "# coding: latin-1").encode("latin-1"),
        lambda text: text.rstrip().encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(project, heapgnn, bug, save):
    text = f"# a\n{bug.rstrip()}  # é\n"
    project({"a.py": text})
    expected = heapgnn("lint")
    project({"a.py": save(text)})
    assert heapgnn("lint") == expected
    assert heapgnn("lint", "--stdin-filename", "a.py", stdin=save(text)) == expected
    assert "heigth  # é" in expected.out


@pytest.mark.parametrize("command", ["lint", "analyze"])
def test_bad_files_stop_nothing_and_never_pass(project, heapgnn, bug, command):
    bad = {
        "syntax.py": "print 'two'\n",
        "binary.py": b"\x00\x01",
        "latin.py": b"x = 1\ny = 1\nz = '\xe9'\n",
        "deep.py": "x = " + "(" * 5000 + ")" * 5000,
        "huge.py": "#" * 5_000_001,
    }
    project({"z.py": "import syntax\n" + bug, "book.ipynb": "{}", **bad})
    os.symlink("loop.py", "loop.py")
    os.symlink("gone", "dangling.py")
    os.symlink(".", "again")
    os.mkfifo("pipe.py")
    for _ in "cold", "cached":
        done = heapgnn(command, ".", "book.ipynb", "--format", "json")
        assert (done.code, done.places, done.err) == (1, ["z.py:4"], "")
        assert [error["path"] for error in done.report["errors"]] == sorted(
            [*bad, "book.ipynb", "loop.py", "dangling.py", "pipe.py"]
        )


@pytest.mark.parametrize("command", [["lint", "--exit-zero"], ["analyze"]])
def test_our_own_failure_costs_one_file_and_is_not_kept(
    project, heapgnn, bug, monkeypatch, command
):
    project({"a.py": bug, "b.py": bug})
    examine = Detector.examine
    with monkeypatch.context() as patch:
        patch.setattr(
            Detector,
            "examine",
            lambda self, module, least: examine(self, module.path.stem == "b" and module, least),
        )
        done = heapgnn(*command, ".", "--format", "json")
    assert (done.code, done.places) == (2, ["b.py:3"])
    assert done.report["errors"][0]["message"].startswith("was not checked: internal error")
    assert heapgnn(*command, ".", "--format", "json").places == ["a.py:3", "b.py:3"]


def test_standard_input_stands_in_for_the_file(project, heapgnn, lint, bug, sound):
    project({"a.py": sound})
    assert lint("-", stdin=bug.encode()).places == ["-:3"]
    assert "* heigth" in heapgnn("lint", "-", "--stdin-filename", "a.py", stdin=bug.encode()).out
    silenced = bug.replace("heigth", "heigth  # noqa: HG101").encode()
    assert lint("--stdin-filename", "a.py", stdin=silenced).code == 0
    assert lint("--stdin-filename", "new/b.py", stdin=b"\xff").report["errors"][0]["line"] == 1
    assert lint().code == 0


def test_a_named_pipe_is_read_once(project, heapgnn, bug):
    reading, writing = os.pipe()
    os.write(writing, bug.encode())
    os.close(writing)
    assert "* heigth" in heapgnn("lint", f"/dev/fd/{reading}").out
    os.close(reading)


def test_analyze_shows_findings_under_the_structures_and_passes(project, heapgnn, bug):
    project({"lru.py": (ROOT / "examples/lru.py").read_text() + bug})
    done = heapgnn("analyze", "lru.py")
    assert done.code == 0
    assert done.out.index("doubly-linked-list") < done.out.index("HG101 `heigth`")
    assert "HG101" not in heapgnn("analyze", "lru.py", "--ignore", "HG1").out
    assert os.listdir() == ["lru.py"]


def test_finding_nothing_to_check_is_said(project, lint, bug):
    assert "no Python files" in lint().err
    project({"a.py": bug})
    assert "no lint rule is selected" in lint("--select", "HG2").err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("gone.py", "no such file"),
        ("- a.py", "together with other paths"),
        ("--min-confidence 70", "from 0 to 1, not 70"),
        ("--min-confidence nan", "from 0 to 1"),
        ("--jobs 0", "--jobs"),
        ("--baseline gone.json", "no such baseline"),
        ("--baseline gone/b.json --write-baseline", "gone/b.json cannot be written"),
        ("--since main", "not a git repository"),
    ],
)
def test_wrong_usage_exits_2(project, lint, arguments, cause):
    project({"a.py": ""})
    done = lint(*arguments.split())
    assert (done.code, done.out) == (2, "")
    assert cause in done.err


def test_every_rule_is_listed_explained_and_known_to_sarif(heapgnn):
    listed = [line.split()[0] for line in heapgnn("explain").out.splitlines()]
    assert set(listed) > set(DEFAULT_CONFIDENCE)
    driver = json.loads(heapgnn("lint", "--format", "sarif").out)["runs"][0]["tool"]["driver"]
    assert set(listed) < {rule["id"] for rule in driver["rules"]}
    for code in listed:
        assert heapgnn("explain", code).out.startswith(f"# {code}: ")
