import pytest

from corpora.labels import WORKLOADS, Label, Score, package_files, score, workloads
from corpora.packages import SPLITS, manifest
from heapgnn.report.records import Shape, Structure

CHAIN = Label("Node", Shape.LIST, frozenset({"next"}))
RING = Label("Node", Shape.CIRCULAR_LIST, frozenset({"next"}))
TREE = Label("Fork", Shape.BINARY_TREE, frozenset({"left", "right"}), frozenset({"up"}))


def test_link_order_does_not_matter():
    found = Structure("Fork", "a.py", 1, Shape.BINARY_TREE, ("right", "left"), ("up",), "heap", 1)
    entry = {"node_type": "Fork", "shape": "binary-tree", "links": ["left", "right"]}
    assert Label.of(found) == Label.from_json({**entry, "back_links": ["up"]}) == TREE
    assert Label.from_json(entry) != TREE


@pytest.mark.parametrize(
    ("expected", "reported", "result"),
    [
        ([CHAIN, TREE], [TREE, CHAIN], Score(2, 2)),
        ([CHAIN], [RING], Score(1, 0)),
        ([CHAIN], [CHAIN, RING], Score(1, 1, rivals=1)),
        ([CHAIN, RING], [CHAIN, RING], Score(2, 2)),
        ([], [CHAIN, RING], Score(invented=1)),
    ],
)
def test_score(expected, reported, result):
    assert score(expected, reported) == result


def test_guessing_twice_is_no_better_than_tossing_a_coin():
    scores = [score([CHAIN], [CHAIN, RING]), score([RING], [CHAIN, RING])]
    assert sum(scores, Score()).rate == 0.5


@pytest.mark.parametrize("split", SPLITS)
def test_labels_have_the_fields_that_their_shapes_need(split):
    labels = [label for file in package_files(split) for label in file.labels]
    assert len({label.shape for label in labels}) >= 9
    for label in labels:
        assert bool(label.links) == (label.shape is not Shape.PARENT_TREE), label
        assert not label.links & label.back_links, label
        if "doubly" in label.shape or label.shape is Shape.PARENT_TREE:
            assert label.back_links, label


def test_the_manifest_lists_every_script():
    listed = {workload.path for split in SPLITS for workload in workloads(split)}
    listed |= {WORKLOADS / script for package in manifest() for script in package.faults}
    assert listed == {*WORKLOADS.glob("*.py"), *WORKLOADS.glob("faults/*.py")}


def test_ordinary_files_leave_out_the_excluded():
    (package,) = (package for package in manifest() if package.name == "stdlib-files")
    names = {path.relative_to(package.root).as_posix() for path in package.ordinary_paths()}
    assert {"csv.py", "email/charset.py"} <= names
    assert "email/message.py" not in names
