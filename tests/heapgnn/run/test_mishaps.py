"""A killed program, Ctrl-C, a closed pipe, a full disk: no traceback, orphan or false exit 0."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

resource = pytest.importorskip("resource")

SOUND = """
import os
class Node:
    def __init__(self, next):
        self.next = next
class Stack:
    def __init__(self):
        self.top, self.size = None, 0
    def push(self):
        self.top = Node(self.top)
        self.size += 1
    def pop(self):
        self.top = self.top.next
stack = Stack()
for _ in range(50):
    stack.push()
"""
BROKEN_AND_ENDLESS = SOUND + "stack.pop()\nprint(os.getpid(), flush=True)\nos.read(0, 1)"
COMMAND = [sys.executable, "-m", "heapgnn", "run", "--python", sys.executable, "main.py"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@pytest.fixture
def scratch(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("scratch")
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


@pytest.mark.parametrize(
    ("target", "number"),
    [("program", signal.SIGKILL), ("heapgnn", signal.SIGINT), ("heapgnn", signal.SIGHUP)],
)
def test_a_program_that_a_signal_ends_still_gets_its_report(project, scratch, target, number):
    project({"main.py": BROKEN_AND_ENDLESS})
    with subprocess.Popen(COMMAND, start_new_session=True, text=True, **PIPES) as process:
        program = int(process.stdout.readline())
        os.kill(program if target == "program" else process.pid, number)
        errors = process.stderr.read()
    assert "HG206 Stack.pop" in errors
    assert "heapgnn/" not in errors
    assert process.returncode == 128 + number
    assert not list(scratch.glob("heapgnn-*"))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux ends a child with its parent")
def test_killing_heapgnn_ends_the_program(project, scratch):
    project({"main.py": "import time\nprint(flush=True)\ntime.sleep(60)\nprint('orphan')"})
    with subprocess.Popen(COMMAND, **PIPES) as process:
        process.stdout.readline()
        process.kill()
        assert process.stdout.read() == b""


@pytest.mark.parametrize("room", [100, 8000])
def test_a_recording_that_does_not_fit_on_the_disk_is_an_error(project, scratch, room):
    project({"main.py": SOUND + "print('ran')"})
    done = subprocess.run(
        COMMAND,
        capture_output=True,
        text=True,
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert (done.stdout, done.returncode) == ("ran\n", 2)
    assert "disk may be full" in " ".join(done.stderr.split())
    assert "Traceback" not in done.stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("mishap", ["closed pipe", "full disk"])
def test_a_report_that_cannot_be_written_is_an_error(project, mishap):
    project({"main.py": SOUND})
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as closed, open("/dev/full", "wb") as full:
        done = subprocess.run(COMMAND, stderr=closed if mishap == "closed pipe" else full)
    assert done.returncode not in (0, 120)
