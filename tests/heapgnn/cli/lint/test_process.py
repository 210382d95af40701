"""Workers, signals, terminals, and what the system may refuse."""

import contextlib
import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc and /dev/full")


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return value


def proc(pid, name):
    with contextlib.suppress(OSError):
        return Path(f"/proc/{pid}/{name}").read_text(errors="replace")
    return ""


def workers_of(process):
    """Once both have started, which is long before either has loaded its models."""

    def both():
        pids = [pid for pid in os.listdir("/proc") if "lint.worker" in proc(pid, "cmdline")]
        pids = [int(pid) for pid in pids if f"PPid:\t{process.pid}\n" in proc(pid, "status")]
        return len(pids) == 2 and pids

    return eventually(both)


@pytest.fixture
def files(project, bug):
    project({f"m{number}.py": bug for number in range(6)})


def test_workers_say_what_one_process_does(project, files, lint):
    project({"bad.py": "def f(:\n", "json.py": "raise SystemExit(9)\n"})
    done = lint("--trace", "--jobs", "2")
    assert done == lint("--trace", "--jobs", "1", "--no-cache") == lint("--trace")
    assert len(done.places) == 6


def test_a_killed_worker_costs_one_file_and_fails_the_run(files, start, lint):
    process = start("--jobs", "2", "--format", "json", "--exit-zero")
    os.kill(workers_of(process)[0], signal.SIGKILL)
    out, err = process.communicate()
    report = json.loads(out)
    assert (process.returncode, err, len(report["findings"])) == (2, "", 5)
    assert [error["message"] for error in report["errors"]] == [
        "was not checked: its worker process was killed by signal 9"
    ]
    assert len(lint().places) == 6


def test_workers_that_cannot_start_end_the_run(project, lint, monkeypatch):
    project({f"m{number}.py": "" for number in range(30)})
    monkeypatch.setattr(sys, "executable", "false")
    done = lint("--jobs", "2")
    assert (done.code, done.out) == (2, "")
    assert "workers keep dying" in done.err


@pytest.mark.parametrize(
    ("send", "number", "ending"),
    [
        (os.killpg, signal.SIGINT, (130, "heapgnn: interrupted\n")),
        (os.kill, signal.SIGINT, (130, "heapgnn: interrupted\n")),
        (os.kill, signal.SIGKILL, (-9, "")),
    ],
)
def test_a_stopped_run_leaves_no_traceback_or_worker(files, start, send, number, ending):
    process = start(
        *("--jobs", "2", "--output", "report"),
        process_group=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    workers = workers_of(process)
    send(process.pid, number)
    _, err = process.communicate()
    assert (process.returncode, err) == ending
    eventually(lambda: not any(proc(pid, "cmdline") for pid in workers))
    assert not Path("report").exists()


def test_a_terminal_gets_a_bar_and_its_cursor_back(files, lint, monkeypatch):
    monkeypatch.setattr("heapgnn.cli.progress._SECONDS_WITHOUT", 0)
    monkeypatch.setenv("TERM", "xterm")
    assert lint().err == ""
    ours, theirs = os.openpty()
    with open(theirs, "w", encoding="utf-8") as terminal, contextlib.redirect_stderr(terminal):
        assert len(lint().places) == 6
    shown = b""
    with open(ours, "rb", buffering=0) as terminal, contextlib.suppress(OSError):
        while chunk := terminal.read(4096):
            shown += chunk
    assert re.search(rb"Linting.*6/6.*\x1b\[\?25h", shown, re.S)


def test_a_code_frame_lines_up_on_an_ascii_console(files, lint, start):
    lint()
    out, _ = start("m0.py", env=os.environ | {"PYTHONIOENCODING": "ascii"}).communicate()
    assert out.splitlines()[1:4] == [
        "    3 | return scale * width * heigth",
        "      |                        ^^^^^^",
        "      + return scale * width * height",
    ]


@pytest.mark.parametrize(
    ("redirection", "ending"),
    [
        (">/dev/full", (2, "heapgnn: No space left on device\n")),
        (">/dev/full 2>&1", (2, "")),
        (">&-", (2, "heapgnn: Bad file descriptor\n")),
        (">&- 2>&- --output report", (0, "")),
        ("- <&-", (2, "heapgnn: standard input is closed\n")),
        (
            "--output /dev/full",
            (2, "heapgnn: /dev/full cannot be written: No space left on device\n"),
        ),
    ],
)
def test_streams_that_are_full_or_closed(project, lint, start, sound, redirection, ending):
    project({"a.py": sound})
    lint()
    process = start(under=["sh", "-c", f'"$@" {redirection}', "sh"])
    _, err = process.communicate()
    assert (process.returncode, err) == ending


def test_a_closed_pipe_is_quiet_and_no_success(files, lint, start):
    lint()
    reading, writing = os.pipe()
    os.close(reading)
    process = start(stdout=writing)
    os.close(writing)
    assert (process.communicate()[1], process.returncode) == ("", 1)


def test_a_disk_that_fills_up_leaves_no_half_written_file(project, files, start):
    baseline = '{"format": 1, "findings": []}'
    project({"heapgnn-baseline.json": baseline})
    process = start("--write-baseline", under=["prlimit", "--fsize=200"])
    _, err = process.communicate()
    assert process.returncode == 2
    assert re.findall(r"(\S+) cannot be written", err) == [
        ".heapgnn_cache",
        "heapgnn-baseline.json",
    ]
    assert Path("heapgnn-baseline.json").read_text() == baseline
    assert not list(Path().rglob("*.part"))


def test_what_may_not_be_read_is_reported(project, start, bug):
    # Modes do not bind root until it gives up the right to override them.
    under = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] * (os.getuid() == 0)
    if subprocess.run([*under, "true"]).returncode:
        pytest.skip("root cannot give up its rights here")
    project(dict.fromkeys(["a.py", "secret.py", "closed/b.py", "listed/c.py"], bug))
    project({".git/HEAD": "", "own/pyproject.toml": "[tool.heapgnn]"})
    for name, mode in ("secret.py", 0), ("closed", 0), ("listed", 0o400):
        os.chmod(name, mode)
    process = start(".", "closed/b.py", "--format", "json", under=under)
    report = json.loads(process.communicate()[0])
    assert (process.returncode, len(report["findings"])) == (1, 1)
    unread = [error["path"] for error in report["errors"] if "Permission" in error["message"]]
    assert unread == ["closed", "closed/b.py", "listed/c.py", "secret.py"]
    os.chmod("own/pyproject.toml", 0)
    assert "pyproject.toml cannot be read" in start(under=under).communicate()[1]
