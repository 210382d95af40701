"""Checks declared labels against what `heapgnn run` proves on the heap."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from corpora.heap_model.recorded import Run
from corpora.labels import Label
from corpora.source_model.extraction import BUILD
from corpora.source_model.samples import Sample
from ggsnn.files import replacing
from heapgnn.heap_shapes.census import Census


@dataclass
class Proofs:
    """`disputed` has a file and a class wherever the run and the declared labels disagree."""

    disputed: set[tuple[Path, str]] = field(default_factory=set)
    tally: Counter[str] = field(default_factory=Counter)

    def disputes(self, sample: Sample) -> bool:
        classes = sample.family.graph.nodes[: sample.family.classes]
        return any((sample.file.path, cls.name) in self.disputed for cls in classes)


def prove(runs: Iterable[Run]) -> Proofs:
    proofs = Proofs()
    for run in runs:
        proved = _proved(run)
        for node_type in {label.node_type for label in (*run.labels, *proved)}:
            declared, seen = (
                {label for label in labels if label.node_type == node_type}
                for labels in (run.labels, proved)
            )
            outcome = "confirmed" if seen == declared else "disputed" if seen else "never built"
            proofs.tally[outcome] += 1
            if outcome == "disputed":
                proofs.disputed |= {(file.path, node_type) for file in run.files}
    return proofs


def _proved(run: Run) -> list[Label]:
    stored = BUILD / "proved" / f"{run.key}.json"
    if not stored.exists():
        census = Census()
        for snapshot in run.snapshots():
            census.add(snapshot)
        found = [
            {
                "node_type": s.node_type,
                "shape": s.shape,
                "links": s.links,
                "back_links": s.back_links,
            }
            for s in census.structures()
            if run.labels_at(s.path) is not None
        ]
        stored.parent.mkdir(parents=True, exist_ok=True)
        with replacing(stored) as fresh:
            fresh.write_text(json.dumps(found), encoding="utf-8")
    return [Label.from_json(entry) for entry in json.loads(stored.read_bytes())]
