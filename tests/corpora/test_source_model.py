import sys

import numpy as np
import pytest

from corpora.heap_model.recorded import Run
from corpora.labels import Label, LabelledFile
from corpora.source_model import extraction, proving
from corpora.source_model.samples import samples
from corpora.source_model.teaching import Teacher
from heapgnn.report.records import Shape
from heapgnn.run.process import Program
from heapgnn.source_shapes.encoding import FIRST_WORD, vocabulary

CHAIN = """\
class Cell:
    def __init__(self, rest):
        self.rest = rest

def length(cell):
    return 1 + length(cell.rest) if cell else 0

first = Cell(Cell(Cell(Cell(None))))
length(first)
"""


@pytest.fixture
def labelled(tmp_path, monkeypatch):
    monkeypatch.setattr(extraction, "BUILD", tmp_path)
    monkeypatch.setattr(proving, "BUILD", tmp_path)
    monkeypatch.setattr("corpora.heap_model.recorded.CACHE", tmp_path)
    (tmp_path / "chain.py").write_text(CHAIN)

    def labelled(shape):
        labels = (Label("Cell", shape, frozenset({"rest"})),)
        return LabelledFile(tmp_path / "chain.py", labels, "chain", tmp_path)

    return labelled


@pytest.mark.parametrize(
    ("shape", "is_disputed"), [(Shape.LIST, False), (Shape.CIRCULAR_LIST, True)]
)
def test_a_run_disputes_only_a_wrong_label(labelled, shape, is_disputed):
    file = labelled(shape)
    proofs = proving.prove([Run("chain", Program((str(file.path),), sys.executable), (file,))])
    (sample,) = samples([file], [file], "")
    assert proofs.disputes(sample) == is_disputed


def test_stored_slices_are_the_extracted_ones(labelled):
    files = [labelled(Shape.LIST)]
    fresh, stored = (samples(files, files, "")[0].family for _ in range(2))
    assert fresh.graph.edges == stored.graph.edges
    assert [(n.name, n.facts) for n in fresh.graph.nodes] == [
        (n.name, n.facts) for n in stored.graph.nodes
    ]


def test_a_name_is_sometimes_shown_and_sometimes_hidden(labelled):
    files = [labelled(Shape.LIST)]
    teacher = Teacher({"programs": samples(files, files, "")}, vocabulary(["rest", "cell"]))
    shown = [FIRST_WORD in each.graph.labels for each in teacher(np.random.default_rng(0), 200)]
    assert 0.4 < np.mean(shown) < 0.8
