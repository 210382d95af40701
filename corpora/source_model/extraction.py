"""The slices of corpus files, kept under build/ until the file or the extractor changes."""

import hashlib
import json
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

import extractors.source
from corpora.source_model.abridging import abridged
from extractors.source.class_graph import ClassGraph
from extractors.source.parsing.text import read_text
from extractors.source.project import Module, Project
from extractors.source.schema import CodeGraph, CodeNode, Fact, Relation
from heapgnn.source_shapes import slices as slicing
from heapgnn.source_shapes.slices import Slice

BUILD = Path(__file__).parents[2] / "build" / "source_model"


def slices_of(path: Path, project: Project, variant: int = 0) -> list[Slice]:
    """Variant 0 is the file as it is. Any other has parts left out."""
    key = hashlib.sha256(bytes(path) + path.read_bytes() + bytes(variant)).hexdigest()[:24]
    stored = BUILD / "slices" / version_of(extractors.source, slicing) / f"{key}.json"
    if stored.exists():
        return [_from_json(entry) for entry in json.loads(stored.read_bytes())]
    module = Module(path, abridged(read_text(path), key)) if variant else project.load(path)
    found = list(slicing.slices(ClassGraph(project, module)))
    stored.parent.mkdir(parents=True, exist_ok=True)
    partial = stored.with_suffix(".partial")
    partial.write_text(json.dumps([_to_json(family) for family in found]), encoding="utf-8")
    partial.replace(stored)
    return found


@cache
def version_of(*code: ModuleType) -> str:
    """A digest of the files of modules and packages."""
    digest = hashlib.sha256()
    for path in (Path(str(module.__file__)) for module in code):
        files = path.parent.rglob("*") if path.name == "__init__.py" else [path]
        for file in sorted(file for file in files if file.suffix in (".py", ".toml")):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:12]


def _to_json(family: Slice) -> list[Any]:
    nodes = [(n.kind, n.name, str(n.path), n.line, sorted(n.facts)) for n in family.graph.nodes]
    return [nodes, family.graph.edges, family.classes, family.choices, family.keeper]


def _from_json(entry: list[Any]) -> Slice:
    nodes, edges, *rest = entry
    path_of = cache(Path)
    graph = CodeGraph(
        [
            CodeNode(kind, name, path_of(path), line, None, frozenset(map(Fact, facts)))
            for kind, name, path, line, facts in nodes
        ],
        [(source, Relation(kind), target) for source, kind, target in edges],
    )
    return Slice(graph, *rest)
