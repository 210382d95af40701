import json
import sys
from pathlib import Path

import pytest

from heapgnn.errors import HeapgnnError

GROWING = """
import os, time

class Node:
    def __init__(self, following):
        self.next = following

stack = None
for _ in range(3000):
    stack = Node(stack)
while not os.path.exists("out.002.heap"):
    time.sleep(0.01)
os.chdir("..")
"""


def test_run_saves_a_series_and_reports_on_the_last(project, heapgnn, analyze):
    project({"growing.py": GROWING})
    options = "--python", sys.executable, "--format", "json", "--output", "report.json"
    result = heapgnn("run", "--save", "out.heap", "--every", "0.05", *options, "growing.py")
    assert result.exit_code == 0
    report = json.loads(Path("report.json").read_bytes())
    assert [(s["shape"], s["nodes"]) for s in report["structures"]] == [("list", 3000)]
    assert report["heaps"][0]["parts"][0]["root"] == "stack"
    assert analyze("out.002.heap")["parts"]["stack"]["items"] == 3000


def test_an_older_file_does_not_pass_for_this_runs(project, heapgnn):
    project({"abrupt.py": "import os; os._exit(0)", "out.heap": "old"})
    result = heapgnn("run", "--save", "out.heap", "--python", sys.executable, "abrupt.py")
    assert result.exit_code == 2
    assert "out.heap was not written" in result.stderr


INTERRUPTED = """
import signal, sys

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(eval("lambda event, _: event == 'gc.get_objects' and signal.raise_signal(2)"))
"""
FULL = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))"


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and signals")
@pytest.mark.parametrize(
    ("program", "cause"), [(INTERRUPTED, "it was interrupted"), (FULL, "File too large")]
)
def test_a_failed_save_is_one_sentence_and_keeps_the_old_file(
    project, heapgnn, capfd, program, cause
):
    project({"app.py": program, "out.heap": "old"})
    result = heapgnn("run", "--save", "out.heap", "--python", sys.executable, "app.py")
    assert result.exit_code == 2
    assert f"could not be written: {cause}." in " ".join(result.stderr.split())
    assert capfd.readouterr().err == ""
    assert sorted(path.name for path in Path().iterdir()) == ["app.py", "out.heap"]
    assert Path("out.heap").read_text() == "old"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--save", "app.py"], "must end in .heap"),
        (["--save", "missing/out.heap"], "does not exist"),
        (["--every", "1"], "needs --save"),
        (["--save", "out.heap", "--every", "0"], "above 0"),
        (["--save", "out.heap", "--every", "nan"], "above 0"),
    ],
)
def test_a_bad_destination_is_refused_before_the_run(project, heapgnn, options, cause):
    project({"app.py": "open('ran', 'w')"})
    with pytest.raises(HeapgnnError, match=cause):
        heapgnn("run", *options, "app.py")
    assert not Path("ran").exists()
