"""The installed command, in a process of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

HEAPGNN = str(Path(sys.executable).with_name("heapgnn"))
LRU = (Path(__file__).parents[3] / "examples" / "lru.py").read_text()


def heapgnn(*arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run([HEAPGNN, *arguments], encoding="utf-8", **options)


def test_a_bad_file_is_named_and_the_others_are_still_analysed(project):
    project({"bad.py": "x = 1\ndef f(:\n", "lru.py": LRU + "\nopen('ran', 'w')\n"})
    done = heapgnn("analyze", ".", "--format", "json", "--output", "report.json")
    report = json.loads(Path("report.json").read_text())
    assert (done.returncode, done.stdout, done.stderr) == (1, "", "")
    assert [(e["path"], e["line"]) for e in report["errors"]] == [("bad.py", 2)]
    assert [(s["path"], s["shape"]) for s in report["structures"]] == [
        ("lru.py", "doubly-linked-list")
    ]
    assert not Path("ran").exists()


def test_with_no_structures_the_report_says_what_was_examined(project):
    project({"point.py": "class Point:\n    x = y = 0\n"})
    done = heapgnn("analyze", "point.py")
    assert (done.returncode, done.stdout) == (0, "No linked structures (1 file, 1 class).\n")


def test_predictions_say_how_to_prove_them_even_on_an_ascii_console(project):
    project({"my lru.py": LRU})
    done = heapgnn("analyze", "my lru.py", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert done.returncode == 0
    assert done.stdout.endswith("heapgnn run 'my lru.py'\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("analyze gone.py", "gone.py: no such file or folder"),
        ("analyze lru.py --output lru.py", "not written over a .py file"),
        ("analyze lru.py --output gone/report", "the folder gone does not exist"),
        ("explain HG9", "'HG9' names no rule"),
        ("run --select HG9 lru.py", "'HG9' names no rule"),
    ],
)
def test_wrong_usage_gets_one_line_and_exit_2(project, arguments, cause):
    project({"lru.py": LRU})
    done = heapgnn(*arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
    assert Path("lru.py").read_text() == LRU


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_is_no_success_and_no_traceback():
    with open("/dev/full", "w") as full:
        done = heapgnn("explain", stdout=full)
    assert (done.returncode, done.stderr) == (2, "heapgnn: No space left on device\n")


def test_explain_prints_a_rule():
    assert heapgnn("explain", "hg201").stdout.startswith("# HG201: ")


USES_THE_API = """
import extractors, heapgnn, lru

cache = lru.LRUCache(5)
for key in range(4):
    cache.put(key, key)
heapgnn.assert_shape(cache, "doubly-linked-list")
assert "doubly-linked-list" in str(heapgnn.describe(cache))
heapgnn.snapshot("saved.heap")
import babi, extractors.heap
assert babi.OWNER == extractors.heap.OWNER == "user"
"""


def test_a_project_may_have_packages_named_like_ours(project):
    theirs = ["babi.py", "ggsnn.py", "extractors/__init__.py", "extractors/heap.py"]
    project(dict.fromkeys(theirs, "OWNER = 'user'") | {"lru.py": LRU, "app.py": USES_THE_API})
    subprocess.run([sys.executable, "app.py"], check=True)
    done = heapgnn("analyze", "lru.py", env=os.environ | {"PYTHONPATH": "."})
    assert "doubly-linked-list" in done.stdout


def test_python_dash_m_imports_nothing_from_the_folder_under_analysis(project):
    project({"lru.py": LRU, "numpy.py": "raise SystemExit(9)"})
    subprocess.run([sys.executable, "-m", "heapgnn", "analyze", "."], check=True)
