import io
import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from heapgnn.cli.main import main


class Done(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def report(self):
        return json.loads(self.out)

    @property
    def places(self):
        return [f"{each['path']}:{each['line']}" for each in self.report["findings"]]


@pytest.fixture
def bug():
    """So blatant that any model finds it: HG101 at 3:28."""
    return "def area(width, height):\n    scale = 2\n    return scale * width * heigth\n"


@pytest.fixture
def sound(bug):
    return bug.replace("heigth", "height")


@pytest.fixture
def heapgnn(project, monkeypatch, capsys):
    """The command, in this process."""
    for name in "HEAPGNN_CACHE_DIR", "FORCE_COLOR":
        monkeypatch.delenv(name, raising=False)

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["heapgnn", *arguments])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as ending:
            main()
        return Done(int(ending.value.code or 0), *capsys.readouterr())

    return run


@pytest.fixture
def lint(heapgnn):
    return lambda *arguments, **options: heapgnn("lint", "--format", "json", *arguments, **options)


@pytest.fixture
def start(heapgnn):
    """`heapgnn lint`, in a process of its own."""
    started = []

    def run(*arguments, under=(), **options):
        command = [*under, Path(sys.executable).with_name("heapgnn"), "lint", *arguments]
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
        started.append(subprocess.Popen(command, encoding="utf-8", **options))
        return started[-1]

    yield run
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def git(project, monkeypatch):
    """Runs git in the working directory, which becomes a repository."""
    for role in "AUTHOR", "COMMITTER":
        monkeypatch.setenv(f"GIT_{role}_NAME", "test")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "test@example.com")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", "")

    def run(*arguments):
        return subprocess.check_output(["git", *arguments], text=True).strip()

    run("init", "-q", "-b", "main")
    return run


@pytest.fixture
def commit(project, git):
    def run(files):
        project(files)
        git("add", "-A")
        git("commit", "-q", "-m", "change")

    return run
