import json
import random
import zipfile
from pathlib import Path

import networkx as nx
import pytest

from benchmarks.heap_fuzz import outcome
from heapgnn.errors import HeapgnnError

FORMAT_1 = Path(__file__).with_name("format-1.heap")
TYPE = {"name": "A", "module": "a", "kind": "instance", "bases": [], "watched": True}


def rewritten(path, header=(), **arrays):
    with zipfile.ZipFile(FORMAT_1) as source, zipfile.ZipFile(path, "w") as copy:
        for name in source.namelist():
            content = source.read(name)
            if name == "header.json":
                content = json.dumps(json.loads(content) | dict(header))
            if (
                content := arrays.get(name.removeprefix("0/"), lambda same: same)(content)
            ) is not None:
                copy.writestr(name, content)
    return path


def test_a_file_of_the_first_format_still_opens(analyze):
    report = analyze(FORMAT_1)
    (chain,) = report["structures"]
    assert (chain["shape"], chain["nodes"], chain["bytes"]) == ("doubly-linked-list", 100, 22_900)
    assert (report["parts"]["names"]["items"], report["parts"]["names"]["item_type"]) == (50, "str")


@pytest.mark.parametrize(
    ("header", "arrays", "cause"),
    [
        ({"format": 2, "types": None}, {}, "format 2.*newer heapgnn"),
        ({"format": "1"}, {}, "header.format is missing or of the wrong type"),
        (
            {"pages": [{"objects": 10**10, "references": 0}]},
            {},
            "too large: 10,000,000,000 objects",
        ),
        ({"pages": [{"objects": -1, "references": 0}]}, {}, "header.pages.objects is out of range"),
        (
            {"pages": [{"objects": 90_000_000, "references": 0}]},
            {},
            "`0/types` is missing, or not as long",
        ),
        ({"types": []}, {}, "a type that the header lacks"),
        ({"types": [TYPE | {"path": "a\0.py"}]}, {}, "an impossible path"),
        ({"types": [TYPE | {"path": "a\ud800.py"}]}, {}, "an impossible path"),
        ({"fields": []}, {}, "a field that the header lacks"),
        ({"modules": [{"name": 1}]}, {}, "header.modules.name"),
        ({}, {"header.json": lambda _: "{"}, "not JSON"),
        ({}, {"header.json": lambda _: None}, "no header.json"),
        ({}, {"targets": lambda data: data[:-8]}, "`0/targets` is missing, or not as long"),
        ({}, {"counts": lambda data: b"\xff" * len(data)}, "do not add up"),
        ({}, {"sizes": lambda data: b"\xff" * len(data)}, "sizes are beyond"),
    ],
)
def test_a_bad_archive_is_refused_with_the_cause(heapgnn, tmp_path, header, arrays, cause):
    with pytest.raises(HeapgnnError, match=f"bad.heap: .*{cause}"):
        heapgnn("analyze", rewritten(tmp_path / "bad.heap", header, **arrays))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "empty"),
        (lambda data: data[:2], "truncated"),
        (lambda data: data[: len(data) // 2], "truncated"),
        (lambda data: data[:-1], "truncated"),
        (lambda data: b"\x80\x04K\x01.", "not a heap snapshot"),
        (lambda data: data[:200] + bytes(20) + data[220:], "damaged"),
    ],
)
def test_bad_bytes_are_refused_with_the_cause(heapgnn, tmp_path, spoil, cause):
    (tmp_path / "bad.heap").write_bytes(spoil(FORMAT_1.read_bytes()))
    with pytest.raises(HeapgnnError, match=f"bad.heap: .*{cause}"):
        heapgnn("diff", FORMAT_1, tmp_path / "bad.heap")


@pytest.mark.parametrize("name", ["types", "addresses", "counts", "fields", "targets"])
def test_a_well_formed_file_of_nonsense_gives_a_report(heapgnn, tmp_path, name):
    def shuffled(data):
        width = 8 if name in ("addresses", "targets") else 4
        entries = [data[start : start + width] for start in range(0, len(data), width)]
        return b"".join(random.Random(0).sample(entries, len(entries)))

    odd = rewritten(tmp_path / "odd.heap", **{name: shuffled})
    assert "objects" in heapgnn("analyze", odd).stdout
    assert "objects" in heapgnn("diff", FORMAT_1, odd).stdout


def test_an_archive_that_unpacks_too_far_is_not_read(heapgnn, tmp_path):
    with zipfile.ZipFile(rewritten(tmp_path / "bomb.heap"), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("1/targets", bytes(20_000_000))
    with pytest.raises(HeapgnnError, match="over 400 times as many"):
        heapgnn("analyze", tmp_path / "bomb.heap")


def test_spoiled_files_are_read_or_refused(tmp_path):
    assert {outcome(case, tmp_path) for case in range(25)} == {"read", "refused"}


def test_a_module_that_is_a_node_of_a_structure_can_head_a_retaining_path(tmp_path):
    assert outcome(52_493, tmp_path) == "read"


def test_graph_exports_the_objects_and_their_fields(heapgnn):
    content = json.loads(heapgnn("graph", FORMAT_1, "--format", "json").stdout)
    graph = nx.node_link_graph(content, edges="edges")
    nodes = [node for node, kind in graph.nodes(data="kind") if kind == "Node"]
    links = [field for *_, field in graph.subgraph(nodes).edges(data="type")]
    assert (len(nodes), links.count("next"), links.count("prev")) == (100, 99, 99)
