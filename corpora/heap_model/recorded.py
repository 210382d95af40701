"""The heaps of labelled programs and workloads, as `heapgnn run` sees them. Recorded once."""

import hashlib
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from corpora.generator import generate
from corpora.labels import Label, LabelledFile, program_files, workloads
from corpora.packages import Split
from extractors.heap.snapshot import Root, Snapshot
from extractors.heap.wire import type_infos
from ggsnn.files import replacing
from heapgnn.run.analysis import snapshots
from heapgnn.run.process import Program

CACHE = Path(__file__).parents[2] / "build" / "heap_model"
_COLUMNS = ("type_of", "addresses", "sizes", "starts", "field_of", "target_of")
_TIMEOUT_SECONDS = 300


@dataclass(frozen=True)
class Run:
    """A program, and the labelled files whose structures it builds."""

    name: str
    program: Program
    files: tuple[LabelledFile, ...]
    is_workload: bool = False

    @property
    def labels(self) -> list[Label]:
        return [label for file in self.files for label in file.labels]

    def labels_at(self, path: str | None) -> list[Label] | None:
        """The labels for a node class of this file, or None where a workload's do not cover it."""
        if not self.is_workload or path is None:
            return self.labels
        return next((list(f.labels) for f in self.files if f.path == Path(path)), None)

    @property
    def key(self) -> str:
        """Names what is stored of the run, until the program changes."""
        paths = [Path(self.program.arguments[0]), *(file.path for file in self.files)]
        digest = hashlib.sha256(b"".join(path.read_bytes() for path in paths))
        return f"{self.name}-{digest.hexdigest()[:12]}"

    def snapshots(self) -> list[Snapshot]:
        path = CACHE / "snapshots" / f"{self.key}.json"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            text = json.dumps([_plain(snapshot) for snapshot in snapshots(self.program)])
            with replacing(path) as fresh:
                fresh.write_text(text, encoding="utf-8")
        return [_snapshot(entry) for entry in json.loads(path.read_text(encoding="utf-8"))]


def _program(script: Path, root: Path | None = None, sources: tuple[str, ...] = ()) -> Program:
    environment = {**os.environ, "PYTHONHASHSEED": "0", "PYTHONPATH": str(root or "")}
    return Program(
        (str(script),),
        python=sys.executable,
        sources=sources,
        cwd=script.parent,
        environment=environment,
        output=subprocess.DEVNULL,
        timeout=_TIMEOUT_SECONDS,
    )


def program_runs(split: Split) -> Iterator[Run]:
    for file in program_files(split):
        yield Run(f"programs/{file.origin}/{file.path.stem}", _program(file.path), (file,))


def workload_runs(split: Split) -> Iterator[Run]:
    for each in workloads(split):
        program = _program(each.path, each.package.root, tuple(each.package.modules))
        yield Run(f"workloads/{each.path.stem}", program, each.files, is_workload=True)


def generated_runs(seeds: range) -> Iterator[Run]:
    for seed in seeds:
        program, folder = generate(seed), CACHE / "programs" / str(seed)
        files = tuple(program.write(folder))
        yield Run(f"generated/{seed}", _program(folder / program.entry), files)


def _plain(snapshot: Snapshot) -> dict[str, Any]:
    return {
        "types": [astuple(info) for info in snapshot.types],
        "fields": snapshot.fields,
        "roots": snapshot.roots,
        **{name: getattr(snapshot, name).tolist() for name in _COLUMNS},
    }


def _snapshot(entry: dict[str, Any]) -> Snapshot:
    rows: list[Any] = [(*row[:5], tuple(row[5]), *row[6:]) for row in entry["types"]]
    return Snapshot(
        types=type_infos(rows),
        fields=tuple(entry["fields"]),
        type_of=np.array(entry["type_of"], np.int32),
        addresses=np.array(entry["addresses"], np.uint64),
        sizes=np.array(entry["sizes"], np.int64),
        starts=np.array(entry["starts"], np.int64),
        field_of=np.array(entry["field_of"], np.int32),
        target_of=np.array(entry["target_of"], np.int32),
        roots=tuple(Root(*root) for root in entry["roots"]),
    )
