import json
import subprocess
import sys
from pathlib import Path
from random import Random

import networkx as nx
import pytest
from typer.testing import CliRunner

from corpora.generator.scramble import scramble
from corpora.labels import Label
from extractors.source.class_graph import ClassGraph
from extractors.source.project import Project
from ggsnn.grammar import Choice
from heapgnn.cli.main import app
from heapgnn.report.records import Shape
from heapgnn.source_shapes.analysis import analyze_sources
from heapgnn.source_shapes.grammar import ShapeGrammar, clauses
from heapgnn.source_shapes.slices import slices

NODE = """\
class Node:
    def __init__(self, value):
        self.value = value
        self.next = None
"""
STACK = """\
class Stack:
    def __init__(self):
        self.top = None

    def push(self, value):
        node = Node(value)
        node.next = self.top
        self.top = node

    def __iter__(self):
        node = self.top
        while node is not None:
            yield node.value
            node = node.next
"""
RING = """\
class Turns:
    def __init__(self):
        self.last = None

    def add(self, value):
        node = Node(value)
        if self.last is None:
            node.next = node
        else:
            node.next = self.last.next
            self.last.next = node
        self.last = node

    def __iter__(self):
        node = self.last.next
        while node is not self.last:
            yield node.value
            node = node.next
"""
SEARCH_TREE = """\
class Node:
    def __init__(self, key, parent=None):
        self.key = key
        self.left = self.right = None
        self.parent = parent

    def insert(self, key):
        if key < self.key:
            if self.left:
                self.left.insert(key)
            else:
                self.left = Node(key, self)
        elif self.right:
            self.right.insert(key)
        else:
            self.right = Node(key, self)
"""
LOOK_ALIKE = """\
class Window:
    def __init__(self, left, right):
        self.left, self.right = left, right
        self.next = 0

    def width(self):
        self.next += 1
        return self.right - self.left
"""


def label(shape, links, back_links=""):
    return Label("Node", shape, frozenset(links.split()), frozenset(back_links.split()))


def analyze(*names):
    return analyze_sources(map(Path, names))


@pytest.mark.parametrize("is_scrambled", [False, True])
@pytest.mark.parametrize(
    ("source", "labels"),
    [
        (NODE + STACK, (label(Shape.LIST, "next"),)),
        (NODE + RING, (label(Shape.CIRCULAR_LIST, "next"),)),
        (SEARCH_TREE, (label(Shape.BINARY_TREE, "left right", "parent"),)),
        (LOOK_ALIKE, ()),
    ],
    ids=["list", "ring", "tree", "nothing"],
)
def test_structures_are_named_with_or_without_telling_names(project, source, labels, is_scrambled):
    if is_scrambled:
        source, labels = scramble(source, labels, seed=0)
    project({"a.py": source})
    assert tuple(map(Label.of, analyze("a.py").structures)) == labels


def test_a_structure_has_its_place_holder_and_trace(project):
    project({"a.py": "open('ran', 'w')\n" + NODE + STACK})
    report = analyze("a.py")
    (found,) = report.structures
    assert (Path(found.path).name, found.line, found.evidence) == ("a.py", 2, "source")
    assert [owner.root for owner in found.owners] == ["Stack.top"]
    assert [(step.decision, step.node) for step in found.sequence] == [
        ("node class", "Node"),
        ("list", "Node"),
        ("link", "Node.next"),
        ("no more links", None),
        ("stop", None),
    ]
    assert 0.8 < found.confidence < 1
    assert report.counts == {"files": 1, "classes": 2}
    assert not Path("ran").exists()


@pytest.mark.parametrize("names", [["ring.py"], ["node.py", "ring.py"], ["ring.py", "node.py"]])
def test_a_node_class_from_another_file_is_reported_once_by_its_use(project, names):
    project({"node.py": NODE, "ring.py": "from node import Node\n" + RING})
    (found,) = analyze(*names).structures
    assert (Path(found.path).name, found.shape) == ("node.py", Shape.CIRCULAR_LIST)


def test_bad_files_are_named_and_the_others_still_analysed(project):
    project({"bad.py": "a = 1\ndef (", "good.py": NODE + STACK})
    report = analyze("bad.py", "gone.py", "good.py")
    assert [(error.path, error.line) for error in report.errors] == [
        ("bad.py", 2),
        ("gone.py", None),
    ]
    assert len(report.structures) == report.counts["files"] == 1


def test_a_failure_on_one_file_spares_the_others(project, monkeypatch):
    def failing(reader, module):
        if module.path.name == "a.py":
            raise KeyError("slip")
        return ClassGraph(reader, module)

    monkeypatch.setattr("heapgnn.source_shapes.analysis.ClassGraph", failing)
    project({"a.py": NODE + RING, "b.py": NODE + STACK})
    result = CliRunner().invoke(app, ["analyze", "--format", "json", "a.py", "b.py"])
    report = json.loads(result.stdout)
    assert result.exit_code == 2
    assert [each["path"] for each in report["structures"]] == ["b.py"]
    assert [each["path"] for each in report["errors"]] == ["a.py"]


def test_every_structure_of_a_large_file_is_found(project):
    parts = (
        (NODE + STACK).replace("Node", f"Node{n}").replace("Stack", f"Stack{n}") for n in range(120)
    )
    project({"a.py": "".join(parts)})
    assert len({found.node_type for found in analyze("a.py").structures}) == 120


def test_a_redefined_node_class_is_judged_afresh(project):
    project({"a.py": NODE + STACK + NODE + RING})
    found = {each.line: each.shape for each in analyze("a.py").structures}
    assert found == {1: Shape.LIST, 19: Shape.CIRCULAR_LIST}


def test_analysis_imports_nothing_slow(project):
    project({"a.py": NODE + STACK})
    script = (
        "import sys, pathlib; from heapgnn.source_shapes.analysis import analyze_sources;"
        "assert analyze_sources([pathlib.Path('a.py')]).structures;"
        "assert not {'torch', 'networkx', 'rich'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_whatever_the_grammar_allows_is_well_formed(project):
    project({"a.py": SEARCH_TREE})
    reader = Project()
    (family,) = slices(ClassGraph(reader, reader.load(Path("a.py"))))
    grammar, rng, shapes = ShapeGrammar(family), Random(0), set()
    for _ in range(150):
        choices = []
        while (prompt := grammar(choices)) is not None and len(prompt.offered):
            choices.append(Choice(*rng.choice(prompt.offered.tolist())))
        for clause in (clause for clause in clauses(choices) if clause.is_complete):
            fields = clause.links + clause.back_links
            assert len(set(fields)) == len(fields) > 0
            assert all(family.classes <= field < family.choices for field in fields)
            assert (clause.shape is Shape.PARENT_TREE) == (not clause.links)
            assert clause.shape is not Shape.BINARY_TREE or len(clause.links) == 2
            shapes.add(clause.shape)
    assert shapes == set(Shape)


def graph_command(*arguments):
    return CliRunner().invoke(app, ["graph", *arguments])


def test_graph_formats_hold_the_same_graph(project):
    project({"a.py": NODE + STACK})
    linked = nx.node_link_graph(
        json.loads(graph_command("a.py", "--format", "json").stdout), edges="edges"
    )
    marked_up = nx.parse_graphml(graph_command("a.py", "--format", "graphml").stdout, node_type=int)
    assert dict(linked.nodes(data=True)) == dict(marked_up.nodes(data=True))
    assert sorted(linked.edges(data="type")) == sorted(marked_up.edges(data="type"))
    assert {"child", "last_write", "holds"} <= {kind for *_, kind in linked.edges(data="type")}
    assert graph_command("a.py").stdout.count(" -> ") == linked.number_of_edges()


def test_graph_can_leave_out_the_syntax(project):
    project({"a.py": NODE + STACK})
    nodes = json.loads(graph_command("a.py", "--classes", "--format", "json").stdout)["nodes"]
    assert {node["kind"] for node in nodes} == {"class", "field", "function"}


def test_graph_of_an_invalid_file_is_one_line(project):
    project({"a.py": "a = 1\ndef ("})
    result = graph_command("a.py")
    assert (result.exit_code, result.stdout, result.stderr) == (1, "", "a.py:2: invalid syntax\n")


def test_two_classes_may_build_different_structures_from_one_node_class(project):
    project({"a.py": NODE + STACK + RING})
    found = {each.shape: [o.root for o in each.owners] for each in analyze("a.py").structures}
    assert found == {Shape.LIST: ["Stack.top"], Shape.CIRCULAR_LIST: ["Turns.last"]}


def test_the_manuals_example(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[3])
    manual = Path("docs/source.md").read_text(encoding="utf-8")
    command, shown = manual.partition("    $ heapgnn ")[2].splitlines()[:2]
    assert CliRunner().invoke(app, command.split()).stdout.splitlines()[0] == shown.strip()
