"""Source that is odd, spoiled, deep or huge, through both `analyze` and `lint`."""

from collections import Counter
from pathlib import Path

import pytest

from benchmarks.source_fuzz import outcome
from benchmarks.source_scale import source
from extractors.source.control_flow import control_flow
from extractors.source.data_flow import data_flow
from extractors.source.parsing.text import Text
from extractors.source.project import Module
from heapgnn.lint.examiner import Examiner
from heapgnn.lint.outcome import Job
from heapgnn.lint.thresholds import DEFAULT_CONFIDENCE
from heapgnn.source_shapes.analysis import analyze_sources

NODE = "class Node:\n    def __init__(self, links):\n        self.links = links\n"
CHAIN = "Node" + ".links" * 1500


def test_spoiled_programs_are_read_or_refused(tmp_path):
    assert {outcome(case, tmp_path) for case in range(25)} >= {"read", "refused"}


@pytest.mark.parametrize(
    "code",
    [
        f"class A({CHAIN}): pass",
        f"{CHAIN}.add(a, b)",
        "match Node([]):\n    case Node(links=_): pass",
        "a = [Node([])]\n" + "a = {a, Node([])}\n" * 1100 + "Node(a)",
        "a = [Node([])]\n" + "a = {a, a, Node([])}\n" * 60 + "Node(a)",
    ],
    ids=["base", "callee", "wildcard", "nested", "shared"],
)
def test_odd_code_is_analysed_and_linted(project, code):
    project({"odd.py": NODE + code})
    assert Examiner().examine(Job("odd.py", DEFAULT_CONFIDENCE)).error is None
    assert analyze_sources([Path("odd.py")]).errors == []


def test_data_flow_is_the_same_when_variables_are_taken_some_at_a_time(monkeypatch):
    steps = control_flow(Module(Path("a.py"), Text(source("script", 5000))).root)
    at_once = Counter(data_flow(steps))
    monkeypatch.setattr("extractors.source.data_flow._BITS_AT_ONCE", 10)
    assert Counter(data_flow(steps)) == at_once != Counter()
