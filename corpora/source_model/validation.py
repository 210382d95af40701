"""Scoring a model on the validation split, and calibrating its confidence there."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from corpora.labels import Label, LabelledFile, Score, score
from corpora.regression import regress
from corpora.source_model.samples import Sample
from corpora.source_model.teaching import hide_names, of_kinds
from extractors.source.schema import Kind
from ggsnn.decode import Network
from heapgnn.source_shapes.encoding import Encoder
from heapgnn.source_shapes.prediction import Guess, predict
from heapgnn.source_shapes.slices import Slice
from heapgnn.source_shapes.verdicts import verdicts

_SHRINKAGE = 1.0

Reports = dict[Path, dict[Label, Guess]]


class Validation:
    def __init__(
        self, files: Sequence[LabelledFile], members: Sequence[Sample], encoder: Encoder
    ) -> None:
        self.files = files
        self._file_of = {sample.family: sample.file for sample in members}
        self._named = {family: encoder.encode(family) for family in self._file_of}
        self._nameless = {
            family: hide_names(graph, of_kinds(family, (Kind.CLASS, Kind.FIELD)))
            for family, graph in self._named.items()
        }

    def reports(self, network: Network, *, named: bool) -> Reports:
        graphs = self._named if named else self._nameless

        def predictor(families: Sequence[Slice]) -> list[list[Guess]]:
            return predict(network, families, [graphs[family] for family in families])

        reports: Reports = defaultdict(dict)
        for family, guess in verdicts(graphs, predictor):
            cls, file = family.graph.nodes[guess.claim.cls], self._file_of[family]
            is_labelled_here = any(label.node_type == cls.name for label in file.labels)
            path = cls.path if cls.path and not is_labelled_here else file.path
            reports[path][Label(cls.name, *guess.claim[1:])] = guess
        return reports

    def score(self, reports: Reports) -> Score:
        return sum((score(file.labels, reports[file.path]) for file in self.files), Score())

    def outcomes(self, reports: Reports) -> list[tuple[Guess, bool]]:
        return [
            (guess, label in file.labels)
            for file in self.files
            for label, guess in reports[file.path].items()
        ]


def calibrate(outcomes: Sequence[tuple[Guess, bool]]) -> list[float]:
    """Logistic regression of being exact on a guess's features."""
    features = np.array([guess.features() for guess, _ in outcomes])
    exact = np.array([is_exact for _, is_exact in outcomes])
    return [round(weight, 4) for weight in regress(features, exact, ridge=_SHRINKAGE)]
