import json
from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest

from heapgnn.report.formats import Format, View, render
from heapgnn.report.records import FileError, Finding, Owner, Report, Shape, Structure, TraceStep

SARIF_SCHEMA = Path(__file__).parents[4] / "shared" / "data" / "sarif-schema-2.1.0.json"


@pytest.fixture
def report(project):
    project({"a b,c.py": "def f():\n\t名 = é.next = x[0]\n"})
    path = str(Path("a b,c.py").absolute())
    structure = Structure(
        *("Node", path, 4, Shape.DOUBLY_LINKED_LIST, ("next",), ("prev",), "source", 0.98),
        owners=(Owner("Cache.head"), Owner("Cache.tail")),
        sequence=(TraceStep("Node", "class", 0.5),),
    )
    finding = Finding(
        "HG201", path, 2, 6, "f", "[bold]x[0]\x1b[2J 5%", end_column=12, details=("::two",)
    )
    return Report(
        [structure], [finding], [FileError("bad.py", 3, "invalid syntax")], {"classes": 1}
    )


def test_text(report):
    assert render(report, Format.TEXT, View(trace=True, width=80)).splitlines() == [
        "a b,c.py:4  Node  doubly-linked-list  next ⇄ prev  held by Cache.head, .tail",
        "    predicted, 0.98",
        "     1. class  Node  0.500",
        "",
        r"a b,c.py:2:6: HG201 [bold]x[0]\x1b[2J 5%",
        "    2 │ 名 = é.next = x[0]",
        "      │      ^^^^^^",
        "    ::two",
        "",
        "bad.py:3: error: invalid syntax",
        "",
        "1 linked structure, 1 finding, 1 error (1 class).",
    ]


def test_concise(report):
    assert render(report, Format.CONCISE, View()).splitlines() == [
        "a b,c.py:4: Node doubly-linked-list next ⇄ prev",
        r"a b,c.py:2:6: HG201 [bold]x[0]\x1b[2J 5%",
        "bad.py:3: error: invalid syntax",
    ]


def test_json_has_the_keys_of_the_contract(report):
    content = json.loads(render(report, Format.JSON, View()))
    assert content["format"] == 1
    expected = {
        "node_type": "Node",
        "path": "a b,c.py",
        "line": 4,
        "shape": "doubly-linked-list",
        "links": ["next"],
        "back_links": ["prev"],
        "evidence": "source",
        "confidence": 0.98,
        **dict.fromkeys(["formula", "nodes", "bytes", "sequence"]),
    }
    assert {key: content["structures"][0][key] for key in expected} == expected
    assert content["errors"] == [{"path": "bad.py", "line": 3, "message": "invalid syntax"}]


def test_github_escapes_messages_and_properties(report):
    assert render(report, Format.GITHUB, View()).split("\n")[:3] == [
        "::error title=heapgnn,file=bad.py,line=3::bad.py:3: invalid syntax",
        "::error title=heapgnn (HG201),file=a b%2Cc.py,line=2,endLine=2,col=6,endColumn=12::"
        "a b,c.py:2:6: HG201 [bold]x[0]\x1b[2J 5%25%0A::two",
        "heapgnn: 1 finding, 1 error",
    ]


def test_gitlab_fingerprints_are_distinct_and_survive_a_move(report, project):
    def fingerprints():
        return [issue["fingerprint"] for issue in json.loads(render(report, Format.GITLAB, View()))]

    report.findings *= 2
    before = fingerprints()
    assert len(set(before)) == 3
    project({"a b,c.py": "\n" + Path("a b,c.py").read_text()})
    report.findings = [replace(finding, line=3) for finding in report.findings]
    assert fingerprints() == before


def test_sarif_places_findings_and_keeps_their_text_literal(report):
    run = json.loads(render(report, Format.SARIF, View()))["runs"][0]
    assert [result["ruleId"] for result in run["results"]] == ["HG201", "unreadable-file"]
    assert {"HG201", "unreadable-file"} <= {rule["id"] for rule in run["tool"]["driver"]["rules"]}
    assert run["results"][0]["message"]["text"].startswith(r"\[bold\]x\[0\]")
    assert run["results"][0]["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "a%20b%2Cc.py"},
        "region": {"startLine": 2, "startColumn": 6, "endLine": 2, "endColumn": 12},
    }


@pytest.mark.skipif(not SARIF_SCHEMA.exists(), reason="needs the SARIF schema")
def test_sarif_is_valid(report):
    schema = json.loads(SARIF_SCHEMA.read_bytes())
    for each in report, Report():
        jsonschema.validate(json.loads(render(each, Format.SARIF, View())), schema)


def frame(project, source, width=80, **fields):
    project({"m.py": source})
    report = Report(findings=[Finding(path="m.py", line=1, function=None, message="", **fields)])
    return render(report, Format.TEXT, View(width=width)).splitlines()[:-2]


def test_a_long_line_is_cropped_around_its_repair(project):
    source = "f(" + "1, " * 50 + "x2" + ", 2" * 50 + ")"
    place = {"column": 153, "end_column": 155}
    assert frame(project, source, 50, code="HG101", replacement="y2", confidence=1, **place) == [
        "m.py:1:153: HG101  (0.99)",
        "    1 │ … 1, 1, 1, 1, 1, 1, x2, 2, 2, 2, 2, 2, 2,…",
        "      │                     ^^",
        "      + … 1, 1, 1, 1, 1, 1, y2, 2, 2, 2, 2, 2, 2,…",
    ]


def test_a_repair_with_no_span_is_a_suggestion_of_its_own(project):
    assert frame(project, "a.next = b", code="HG104", column=1, replacement="b.prev = a")[1:] == [
        "    1 │ a.next = b",
        "      │ ^^^^^^^^^^",
        "    suggested: b.prev = a",
    ]
