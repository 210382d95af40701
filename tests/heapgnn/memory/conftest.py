import json
import os
import shutil
import subprocess
import sys
import textwrap
from functools import cache
from pathlib import Path

import pytest
from typer.testing import CliRunner

from heapgnn.cli.main import app

REPOSITORY = Path(__file__).parents[3]

LISTS = """
class Node:
    def __init__(self, payload):
        self.payload = payload
        self.prev = self.next = None

class Chain:
    def __init__(self, count=0, size=100):
        self.head = self.tail = None
        for _ in range(count):
            self.append(bytes(size))

    def append(self, payload):
        node = Node(payload)
        node.prev = self.tail
        if self.tail is None:
            self.head = node
        else:
            self.tail.next = node
        self.tail = node
        return node
"""


@cache
def find_python(version):
    if version == "{}.{}".format(*sys.version_info):
        return sys.executable
    installed = Path.home().glob(f".pyenv/versions/{version}.*/bin/python")
    for candidate in filter(None, (*installed, shutil.which(f"python{version}"))):
        if subprocess.run([candidate, "-c", ""], capture_output=True).returncode == 0:
            return str(candidate)
    return None


@pytest.fixture(scope="session", params=["3.10", "3.11", "3.12", "3.13"])
def python(request):
    return find_python(request.param) or pytest.skip(f"no Python {request.param}")


@pytest.fixture(scope="session")
def run_program(tmp_path_factory):
    """Runs source that may use `Chain`, `Node` and `snapshot`. Gives its folder and its output."""

    def run(source, python=sys.executable, **modules):
        folder = tmp_path_factory.mktemp("program")
        source = "from heapgnn import snapshot\n" + LISTS + textwrap.dedent(source)
        for name, text in {"program": source, **modules}.items():
            (folder / f"{name}.py").write_text(textwrap.dedent(text), encoding="utf-8")
        environment = {**os.environ, "PYTHONPATH": str(REPOSITORY)}
        done = subprocess.run(
            [python, "program.py"], cwd=folder, env=environment, capture_output=True, text=True
        )
        assert (done.returncode, done.stderr) == (0, "")
        return folder, done.stdout

    return run


@pytest.fixture(scope="session")
def heapgnn():
    def invoke(*arguments):
        return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)

    return invoke


@pytest.fixture(scope="session")
def analyze(heapgnn):
    """The JSON report, with `parts`: every part of its heap, by root."""

    def report(path):
        content = json.loads(heapgnn("analyze", path, "--format", "json").stdout)
        parts = list(content["heaps"][0]["parts"])
        for part in parts:
            parts += part["parts"]
        return {**content, "parts": {part["root"]: part for part in parts}}

    return report
