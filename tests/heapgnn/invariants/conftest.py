import json
import sys
import textwrap
from pathlib import Path

import pytest
from typer.testing import CliRunner

from heapgnn.cli.main import app

NODES = """
class Node:
    def __init__(self, value, next=None):
        self.value = value
        self.next = next


def build(values):
    head = None
    for value in reversed(values):
        head = Node(value, head)
    return head


class Tree:
    def __init__(self, key):
        self.key = key
        self.left = self.right = None


def grow(keys):
    if not keys:
        return None
    root = Tree(keys[len(keys) // 2])
    root.left, root.right = grow(keys[: len(keys) // 2]), grow(keys[len(keys) // 2 + 1 :])
    return root
"""


@pytest.fixture
def heapgnn():
    return lambda *arguments: CliRunner().invoke(app, arguments, catch_exceptions=False)


@pytest.fixture
def at(project):
    """Writes a program, and gives the options that name its lines marked `# here`."""

    def write(source, name="program.py"):
        source = "from nodes import Node, Tree, build, grow\n" + textwrap.dedent(source)
        project({"nodes.py": NODES, name: source})
        lines = [n for n, line in enumerate(source.split("\n"), 1) if line.endswith("# here")]
        return ["--python", sys.executable, *(f"--at={name}:{line}" for line in lines)]

    return write


@pytest.fixture
def invariants(at, heapgnn):
    def run(source, *command, name="program.py"):
        options = [*at(source, name), "--format", "json", "--output", "report.json"]
        result = heapgnn("run", *options, *(command or [name]))
        assert result.exit_code == 0, result.output
        return json.loads(Path("report.json").read_text("utf-8"))["invariants"]

    return run


@pytest.fixture
def invariant(invariants):
    def run(*arguments, **options):
        (found,) = invariants(*arguments, **options)
        return found

    return run
