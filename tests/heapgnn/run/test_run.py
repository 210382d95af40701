"""`heapgnn run` beside `python`, and under the tools that people run code with."""

import json
import os
import shutil
import subprocess
import sys
from glob import glob
from pathlib import Path
from tempfile import TemporaryFile

import pytest

from heapgnn.run.analysis import analyze_run, record
from heapgnn.run.process import Program

STACK = """
class Node:
    def __init__(self, value, next):
        self.value, self.next = value, next

class Stack:
    '''
    >>> stack = Stack()
    >>> for value in range(3): stack.push(value)
    >>> stack.pop()
    '''
    def __init__(self):
        self.top, self.size = None, 0

    def push(self, value):
        self.top = Node(value, self.top)
        self.size += 1

    def pop(self):
        if self.top:
            self.top = self.top.next
"""
TEST = """
import unittest
from stack import Stack

class StackTest(unittest.TestCase):
    def test_pop(self):
        stack = Stack()
        for value in range(3):
            stack.push(value)
        stack.pop()
        assert stack.top.value == 1
"""
CONTROL_FLOW = """
import asyncio, contextlib, weakref

class Box:
    def __del__(self):
        print("freed")

    def paths(self, kind):
        "Its docstring."
        global seen
        if kind == 0:
            self.value = 0
        elif kind == 1:
            try:
                return self.missing
            except AttributeError:
                self.value = 1
                return "caught"
            finally:
                self.value += 1
        elif kind == 2:
            for self.value in range(3):
                if self.value:
                    break
        elif kind == 3:
            with contextlib.suppress(KeyError):
                self.value = {}[0]
        elif kind == 4:
            match self.value:
                case 7:
                    self.value = 8

    def items(self):
        self.value = yield 1
        return len(str(self))

    async def later(self):
        self.value = await asyncio.sleep(0, 5)

    def spy(self, given):
        self.value = 1
        return sorted(locals())

def forget(box):
    box.other = Box()
    reference = weakref.ref(box.other)
    box.other = None
    print(reference())

def nothing():
    "Only a docstring."

box = Box()
print([(box.paths(kind), box.value) for kind in range(6)], Box.paths.__doc__)
print(list(box.items()), asyncio.run(box.later()), box.value, box.spy(0), nothing())
forget(box)
del box
print("end")
"""
PROGRAMS = {
    "surroundings": "import sys\nprint(sys.argv, sys.path, sorted(globals()), __file__, __spec__)",
    "exit": "import sys\nsys.exit('gave up')",
    "crash": STACK + "Stack().push(1)\nStack.pop(None)",
    "syntax error": "def f(:\n",
    "import of a syntax error": "import unparsable",
    "import that crashes": "import crashing",
    "own module named as a standard one": "import ast\nprint(ast.MINE)",
    "control flow": CONTROL_FLOW,
    "recursion limit": "def f(x):\n    x.a = f(x)\ntry:\n    f(f)\nexcept RecursionError as e:\n"
    "    print(e.__context__)",
    "audit hook": "import sys\ndef hook(event, args):\n    hook.last = event.upper()\n"
    "sys.addaudithook(hook)\n" + STACK + "Stack().push(1)",
    "as saved on Windows": b"\xef\xbb\xbfdef f(x):\r\n\tx.\xc3\xa9 = 1\r\nf(None)\r\n",
}
OTHER_PYTHONS = sorted(
    {*glob(os.path.expanduser("~/.pyenv/versions/3.1[0-9].*/bin/python"))}
    or {*filter(None, (shutil.which(f"python3.{minor}") for minor in (10, 12, 13)))}
)


def outcomes(*arguments, python=sys.executable):
    plain = subprocess.run([python, *arguments], stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    with TemporaryFile() as output:
        recording = record(Program(arguments, python, output=output))
        output.seek(0)
        assert recording.failure is None
        assert not recording.others
        return (output.read().decode(), recording.exit_code), (
            plain.stdout.decode(),
            plain.returncode,
        )


def findings(*arguments, **options):
    options = {"python": sys.executable, "output": subprocess.DEVNULL, **options}
    report, exit_code = analyze_run(Program(arguments, **options))
    assert exit_code == 0
    return [(finding.code, finding.function, finding.test) for finding in report.findings]


def heapgnn(*arguments):
    return [sys.executable, "-m", "heapgnn", "run", "--python", sys.executable, *arguments]


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_script_runs_as_under_python(project, name):
    files = {"unparsable.py": "x = (", "crashing.py": "1 / 0", "main.py": PROGRAMS[name]}
    project(files | ({"ast.py": "MINE = 1"} if "standard" in name else {}))
    watched, plain = outcomes("main.py", "-m", "--x")
    assert watched == plain


@pytest.mark.parametrize("arguments", [("-m", "app", "x"), ("app",), ("-m", "absent")])
def test_a_module_or_folder_runs_as_under_python(project, arguments):
    project({"app/__main__.py": "import sys\nprint(sys.argv, sys.path[0], __package__)\n1 / 0"})
    watched, plain = outcomes(*arguments)
    assert watched == plain


@pytest.mark.parametrize("python", OTHER_PYTHONS)
def test_other_interpreters(project, python):
    project({"main.py": CONTROL_FLOW + PROGRAMS["crash"], "stack.py": STACK})
    watched, plain = outcomes("main.py", python=python)
    assert watched == plain
    assert findings("-m", "doctest", "stack.py", python=python) == [
        ("HG206", "Stack.pop", "the doctest of stack.Stack")
    ]


@pytest.mark.parametrize(
    ("arguments", "test"),
    [
        (("-m", "pytest"), "test_stack.py::StackTest::test_pop"),
        (("-m", "pytest", "--doctest-modules", "stack.py"), "stack.py::stack.Stack"),
        (("-m", "unittest"), "test_stack.StackTest.test_pop"),
        (("-m", "doctest", "stack.py"), "the doctest of stack.Stack"),
    ],
)
def test_the_running_test_is_named_and_no_hook_is_cached(project, arguments, test):
    project({"stack.py": STACK, "test_stack.py": TEST})
    assert findings(*arguments) == [("HG206", "Stack.pop", test)]
    assert not any(b"\0heapgnn" in path.read_bytes() for path in Path().rglob("*.pyc"))


def test_coverage_measures_the_same_lines_and_branches(project):
    project({"main.py": CONTROL_FLOW + STACK + "s = Stack()\ns.push(1)\ns.push(2)\ns.pop()"})
    arguments = ("-m", "coverage", "run", "--branch", "main.py")

    def measured():
        report = [sys.executable, "-m", "coverage", "json", "-q", "-o", "-"]
        return json.loads(subprocess.check_output(report))["files"]

    assert findings(*arguments) == [("HG206", "Stack.pop", None)]
    watched = measured()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    assert watched == measured()


def test_an_installed_package_is_watched_only_when_named(project):
    project({"site-packages/stack.py": STACK, "test_stack.py": TEST})
    environment = {**os.environ, "PYTHONPATH": "site-packages"}
    assert findings("-m", "unittest", environment=environment) == []
    assert len(findings("-m", "unittest", environment=environment, sources=("stack",))) == 1


@pytest.mark.parametrize(
    "use",
    [
        "def main():\n    head = Link(Link(Link()))\nmain()",
        "head = Link()\nhead.next = Link()\nhead.next.next = Link()\nhead = None",
        "'''\n>>> head = Link(Link(Link()))\n'''\nimport doctest\ndoctest.testmod()",
        "def walk(head):\n    while head:\n        head = head.next\nwalk(Link(Link(Link())))",
    ],
    ids=["inside a function", "dropped before exit", "inside a doctest", "an argument"],
)
def test_a_short_lived_structure_is_seen(project, use):
    link = "class Link:\n    def __init__(self, next=None):\n        self.next = next\n"
    project({"link.py": link, "main.py": use.replace("Link", "__import__('link').Link")})
    report, _ = analyze_run(Program(("main.py",), sys.executable))
    assert [(s.node_type, s.shape, s.nodes) for s in report.structures] == [("Link", "list", 3)]


def test_a_structure_that_a_doctest_never_names_is_seen(project):
    link = (
        "from dataclasses import dataclass\n@dataclass\nclass Link:\n"
        "    '>>> Link(Link(Link())).next.next\\nLink(next=None)'\n    next: object = None\n"
    )
    project({"link.py": link})
    report, code = analyze_run(Program(("-m", "doctest", "link.py"), sys.executable))
    assert [(s.node_type, s.shape, s.nodes) for s in report.structures] == [("Link", "list", 3)]
    assert code == 0


def test_a_list_that_the_script_closes_is_listed_as_a_ring(project):
    main = "s = Stack()\nfor n in range(4): s.push(n)\ns.top.next.next.next.next = s.top"
    project({"main.py": STACK + main})
    report, _ = analyze_run(Program(("main.py",), sys.executable))
    assert ([s.shape for s in report.structures], report.findings) == (["circular-list"], [])


def test_child_processes_run_and_are_noted(project):
    pool = (
        "import multiprocessing\nif __name__ == '__main__':\n"
        "    for method in multiprocessing.get_all_start_methods()[:2]:\n"
        "        with multiprocessing.get_context(method).Pool(1) as pool:\n"
        "            pool.apply(Stack().push, [1])\n"
    )
    project({"main.py": STACK + pool})
    report, exit_code = analyze_run(Program(("main.py",), sys.executable))
    assert exit_code == 0
    assert "The program started child processes, which ran unwatched." in report.notes


def test_the_command_leaves_stdin_stdout_and_later_options_to_the_program(project):
    main = "import sys, test_stack\nprint(input(), sys.argv[1:])\ntest_stack.StackTest().test_pop()"
    project({"stack.py": STACK, "test_stack.py": TEST, "main.py": main})
    command = heapgnn("--format", "json", "-m", "main", "--format", "x", "--help")
    done = subprocess.run(command, input="typed", capture_output=True, text=True)
    assert done.stdout == "typed ['--format', 'x', '--help']\n"
    assert [finding["code"] for finding in json.loads(done.stderr)["findings"]] == ["HG206"]
    assert done.returncode == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("absent.py",), "absent.py: no such file"),
        (("--python", "absent", "-m", "this"), "--python absent: no such interpreter"),
        (("-m",), "-m needs the name of a module"),
    ],
)
def test_wrong_usage_is_named(project, arguments, message):
    done = subprocess.run(heapgnn(*arguments), capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (2, f"heapgnn: {message}\n")
