import re
import subprocess
import sys
from pathlib import Path
from random import Random
from textwrap import dedent

import pytest

from corpora.generator import generate
from extractors.source.project import Project
from heapgnn.lint.detector import Detector
from heapgnn.lint.thresholds import DEFAULT_CONFIDENCE
from heapgnn.rules import rules

NODE = """
class Node:
    def __init__(self, value):
        self.value = value
        self.next = None
        self.prev = None
"""

# A line that ends in `# field` is one whose loss must be reported, as that field.
DEQUE = """
class Deque:
    def __init__(self):
        self.head = None
        self.tail = None

    def append(self, value):
        node = Node(value)
        if self.head is None:
            self.head = node
            self.tail = node  # tail
        else:
            self.tail.next = node
            node.prev = self.tail  # prev
            self.tail = node  # tail

    def prepend(self, value):
        node = Node(value)
        node.next = self.head
        if self.head is None:
            self.tail = node
        else:
            self.head.prev = node  # prev
        self.head = node

    def pop_left(self):
        node = self.head
        self.head = node.next
        if self.head is None:
            self.tail = None  # tail
        else:
            self.head.prev = None  # prev
        return node.value

    def remove(self, node):
        if node.prev:
            node.prev.next = node.next
        else:
            self.head = node.next
        if node.next:
            node.next.prev = node.prev  # prev
        else:
            self.tail = node.prev
"""

RING = """
class Player:
    def __init__(self, name):
        self.name = name
        self.next = None


class Table:
    def __init__(self):
        self.head = None

    def join(self, name):
        player = Player(name)
        if self.head is None:
            self.head = player
            player.next = player  # next
            return
        last = self.head
        while last.next is not self.head:
            last = last.next
        last.next = player
        player.next = self.head  # next

    def join_first(self, name):
        player = Player(name)
        if self.head is None:
            player.next = player
        else:
            last = self.head
            while last.next is not self.head:
                last = last.next
            last.next = player
            player.next = self.head
        self.head = player
"""

TREE = """
class Node:
    def __init__(self, key):
        self.key = key
        self.left = self.right = self.parent = None


class Tree:
    def __init__(self):
        self.root = None

    def insert(self, key):
        node, parent, at = Node(key), None, self.root
        while at is not None:
            parent = at
            at = at.left if key < at.key else at.right
        node.parent = parent  # parent
        if parent is None:
            self.root = node
        elif key < parent.key:
            parent.left = node
        else:
            parent.right = node

    def rotate_left(self, x):
        y = x.right
        x.right = y.left
        if y.left is not None:
            y.left.parent = x  # parent
        y.parent = x.parent
        if x.parent is None:
            self.root = y
        elif x is x.parent.left:
            x.parent.left = y
        else:
            x.parent.right = y
        y.left = x
        x.parent = y  # parent
"""

STRUCTURES = {"deque": NODE + DEQUE, "ring": RING, "tree": TREE}
ADVISORY = 0.4  # at the default, two of the three lost parents go unreported
MARKED = re.compile(r"\S.*  # (\w+)")


def without(source, marked):
    return source[: marked.start()] + "pass" + source[marked.end() :]


@pytest.fixture
def lint(project):
    def findings(source, least=DEFAULT_CONFIDENCE["HG104"], **others):
        files = {f"{name}.py": text for name, text in others.items()}
        project({"main.py": source, **files})
        read = Project()
        return Detector(read).examine(read.load(Path("main.py")), {"HG104": least})

    return findings


def test_the_example_on_the_page_is_found_and_its_repair_is_not(lint):
    example, repair = re.findall(r"```python\n(.*?)```", rules()["HG104"].page, re.DOTALL)
    (finding,) = lint(example)
    assert (finding.code, finding.function) == ("HG104", "Playlist.insert_after")
    line = example.splitlines()[finding.line - 1]
    assert line[finding.column - 1 : finding.end_column - 1] == "new.next"
    assert finding.message == (
        "`new.next` is relinked here, but the `prev` of the node that it now leads to is not"
    )
    assert lint(example[: example.index("    def insert_after")] + repair) == []


@pytest.mark.parametrize("name", STRUCTURES)
def test_a_sound_structure_is_quiet(lint, name):
    assert lint(STRUCTURES[name], ADVISORY) == []


@pytest.mark.parametrize(
    ("source", "marked"),
    [
        pytest.param(source, marked, id=f"{name}: {marked[0]}")
        for name, source in STRUCTURES.items()
        for marked in MARKED.finditer(source)
    ],
)
def test_a_dropped_update_is_named_in_its_function(lint, source, marked):
    function = re.findall(r"def (\w+)", source[: marked.start()])[-1]
    finding, *_ = findings = lint(without(source, marked), ADVISORY)
    assert {each.function.partition(".")[2] for each in findings} == {function}
    assert finding.sequence[0].decision == f"lacks {marked[1]}"


def test_the_node_class_may_be_in_another_file(lint):
    broken = DEQUE.replace("node.prev = self.tail", "pass")
    (finding,) = lint("from nodes import Node\n" + broken, nodes=NODE)
    assert finding.function == "Deque.append"


def test_an_update_made_by_a_helper_counts(lint):
    helped = DEQUE.replace("node.prev = self.tail", "self._point_back(node, self.tail)")
    helper = "\n    def _point_back(self, node, before):\n        node.prev = before\n"
    assert lint(NODE + helped + helper) == []


STACK = """
class Stack:
    def __init__(self):
        self.head = None

    def push(self, value):
        node = Node(value)
        node.next = self.head
        self.head = node

    def drop_second(self):
        prev = self.head
        prev.next = prev.next.next
"""


def test_a_singly_linked_list_may_share_its_node_class_with_a_doubly_linked_one(lint):
    assert lint(NODE + DEQUE + STACK) == []


def test_a_node_class_does_not_owe_the_back_link_of_its_subclass(lint):
    plain = NODE.replace("        self.prev = None\n", "")
    two_way = "\nclass TwoWay(Node):\n    prev = None\n" + DEQUE.replace("Node(", "TwoWay(")
    push = "\ndef push(head):\n    node = Node(0)\n    node.next = head\n    return node\n"
    assert lint(plain + two_way + push) == []


def test_a_fault_in_a_helper_is_not_reported_again_at_its_callers(lint):
    callers = "".join(f"\n    def {name}(self, x):\n        self.append(x)\n" for name in "ab")
    (finding,) = lint(NODE + DEQUE.replace("node.prev = self.tail", "pass") + callers)
    assert finding.function == "Deque.append"


def test_a_lower_confidence_only_adds_findings(lint):
    broken = NODE + DEQUE.replace("node.prev = self.tail", "pass")
    assert set(lint(broken)) < set(lint(broken, least=0))
    assert lint(broken, least=1) == []


def test_fields_named_like_links_that_hold_no_nodes_are_quiet(lint):
    source = """
        class Page:
            def __init__(self, number):
                self.next, self.prev = number + 1, number - 1

            def skip(self):
                self.next = self.next + 1
    """
    assert lint(dedent(source), least=0) == []


def test_a_function_with_very_many_paths_is_still_read(lint):
    tests = "".join(f"        if value == {n}:\n            value = {n + 1}\n" for n in range(40))
    broken = DEQUE.replace("node.prev = self.tail", "pass")
    source = broken.replace(
        "        node = Node(value)\n", f"{tests}        node = Node(value)\n", 1
    )
    assert [each.function for each in lint(NODE + source)] == ["Deque.append"]


def test_any_program_with_lines_missing_gives_findings_at_real_places(lint):
    count = 0
    for seed in range(14):
        files, random = generate(seed).files, Random(seed)
        lines = files["program.py"].splitlines()
        stores = [n for n, line in enumerate(lines) if re.fullmatch(r" +[\w.]+ = [\w.]+", line)]
        for number in random.sample(stores, len(stores) // 4):
            lines[number] = re.sub(r"\S.*", "pass", lines[number])
        for finding in lint("\n".join(lines), least=0, nodes=files.get("nodes.py", "")):
            assert not lines[finding.line - 1][finding.column - 1].isspace()
            assert 0 <= finding.confidence < 1
            count += 1
    assert count > 10


def test_a_file_with_no_link_stores_loads_neither_the_analysis_nor_the_model(tmp_path):
    path = tmp_path / "plain.py"
    path.write_text("class Box:\n    def resize(self, width):\n        self.width = width\n")
    script = f"""
        import pathlib, sys
        from extractors.source.project import Project
        from heapgnn.lint.links import LinkRule

        project = Project()
        assert LinkRule().examine(project, project.load(pathlib.Path({str(path)!r})), 0) == []
        assert not {{"onnxruntime", "heapgnn.lint.links.cases"}} & sys.modules.keys()
    """
    subprocess.run([sys.executable, "-c", dedent(script)], check=True)
