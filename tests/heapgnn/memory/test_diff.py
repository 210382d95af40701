import json
import re

import pytest

from heapgnn.errors import HeapgnnError
from heapgnn.memory import linked


@pytest.fixture(scope="module")
def folder(run_program):
    return run_program("""
        import gc
        steady, cache, leak = Chain(5000), Chain(6000, 10), []
        doomed = [bytes(500) for _ in range(6000)]
        snapshot("old.heap")

        steady = Chain(5000)
        del doomed
        successor = [bytes(500) for _ in range(1000)]  # at the addresses that `doomed` had
        for _ in range(2000):
            leak.append({"body": bytes(1000)})
        node = cache.tail
        for _ in range(2500):
            node = node.prev
        node.payload = bytes(300_000)
        del node
        gc.collect()
        snapshot("new.heap")
    """)[0]


@pytest.fixture(scope="module")
def comparison(folder, heapgnn):
    result = heapgnn("diff", folder / "old.heap", folder / "new.heap", "--format", "json")
    assert result.exit_code == 0
    return json.loads(result.stdout)["comparison"]


def test_parts_are_matched_by_path_and_not_by_address(comparison):
    found = [(c["part"]["root"], c["state"], c["items_growth"]) for c in comparison["changes"]]
    assert found == [
        ("leak", "changed", 2000),
        ("successor", "new", 1000),
        ("cache.head", "changed", 0),
        ("doomed", "gone", -6000),
    ]


def test_the_changes_add_up(comparison):
    rest = comparison["remainder"]["program"] + sum(comparison["remainder"]["libraries"].values())
    assert sum(change["growth"] for change in comparison["changes"]) + rest == comparison["growth"]
    assert abs(rest) < 50_000


def test_retaining_paths_are_shortest_and_folded(comparison):
    paths = [change["retaining_path"] for change in comparison["changes"]]
    assert re.fullmatch(r"leak\[\d+\]\[…\]", paths[0])
    assert paths[2:] == ["cache.tail(.prev ×2500).payload", None]


@pytest.mark.parametrize(("limit", "code"), [("1MB", 1), ("2.6 MiB", 0)])
def test_a_leak_fails_the_check_though_as_much_was_freed(folder, heapgnn, limit, code):
    result = heapgnn("diff", folder / "old.heap", folder / "new.heap", "--fail-over", limit)
    assert result.exit_code == code
    assert "leak  list of 2,000 dict, up 2,000" in result.stdout.split("\n\n")[1].splitlines()[0]
    assert ("leak grew by 2.5 MB, which is over the limit of 1MB." in result.stdout) == bool(code)


def test_a_heap_does_not_differ_from_itself(folder, heapgnn):
    result = heapgnn("diff", folder / "old.heap", folder / "old.heap", "--fail-over", "0")
    assert result.exit_code == 0
    assert "\n\n" not in result.stdout


@pytest.mark.parametrize("limit", ["", "-1MB", "ten", "1e9", "5 XB", "nan"])
def test_a_bad_limit_is_refused(heapgnn, limit):
    with pytest.raises(HeapgnnError, match="expected a size"):
        heapgnn("diff", "old.heap", "new.heap", "--fail-over", limit)


def test_a_leak_beside_a_large_dom_heads_the_diff(run_program, heapgnn):
    folder, _ = run_program("""
        from xml.dom import minidom
        document = minidom.parseString("<a>" + '<b id="1"><c>x</c><d>y</d></b>' * 1000 + "</a>")
        snapshot("old.heap")
        copies = [book.cloneNode(deep=True) for book in document.firstChild.childNodes[:100]]
        snapshot("new.heap")
    """)
    result = heapgnn("diff", folder / "old.heap", folder / "new.heap", "--format", "json")
    assert json.loads(result.stdout)["comparison"]["changes"][0]["part"]["root"].startswith("copi")


@pytest.mark.parametrize("blind", [0, 1])
def test_a_shape_missed_in_one_heap_changes_nothing(
    folder, heapgnn, comparison, monkeypatch, blind
):
    read, seen = linked._named, {}

    def forgetful(family):
        return [] if seen.setdefault(family.snapshot, len(seen)) == blind else read(family)

    monkeypatch.setattr(linked, "_named", forgetful)
    result = heapgnn("diff", folder / "old.heap", folder / "new.heap", "--format", "json")
    assert len(seen) == 2
    assert json.loads(result.stdout)["comparison"] == comparison
