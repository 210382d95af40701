"""`heapgnn graph`"""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from heapgnn.cli.options import OutputOption, emit
from heapgnn.errors import HeapgnnError
from heapgnn.report.paths import shown
from heapgnn.report.wording import printable

if TYPE_CHECKING:
    import networkx as nx

_MAX_HEAP_GRAPH = 3_000_000  # networkx takes about 700 bytes for each


class GraphFormat(StrEnum):
    DOT = "dot"
    GRAPHML = "graphml"
    JSON = "json"


def command(
    path: Annotated[
        Path,
        typer.Argument(metavar="PATH", exists=True, dir_okay=False, help="A Python or .heap file."),
    ],
    form: Annotated[
        GraphFormat, typer.Option("--format", help="How to write the graph.")
    ] = GraphFormat.DOT,
    output: OutputOption = None,
    classes: Annotated[
        bool,
        typer.Option("--classes", help="Keep only classes, fields and functions, without syntax."),
    ] = False,
) -> None:
    """Write the typed-edge graph of a file as DOT, GraphML or node-link JSON."""
    from heapgnn.graph_export import WRITERS

    graph = _heap_graph(path, classes) if path.suffix == ".heap" else _source_graph(path, classes)
    emit(WRITERS[form](graph), output, sys.stdout)


def _heap_graph(path: Path, classes_only: bool) -> "nx.MultiDiGraph":
    from heapgnn.graph_export import from_heap
    from heapgnn.memory.analysis import opened

    if classes_only:
        raise HeapgnnError("--classes applies to Python files, not to a .heap file")
    heap = opened(path)
    if (size := heap.objects + heap.header.references) > _MAX_HEAP_GRAPH:
        raise HeapgnnError(
            f"{shown(path)}: it has {size:,} objects and references, and a graph may have "
            f"{_MAX_HEAP_GRAPH:,}; `heapgnn analyze` reads it whole"
        )
    return from_heap(heap)


def _source_graph(path: Path, classes_only: bool) -> "nx.MultiDiGraph":
    from extractors.source.class_graph import ClassGraph
    from extractors.source.code_graph import code_graph
    from extractors.source.parsing.text import SourceError
    from extractors.source.project import Project
    from heapgnn.graph_export import from_code

    project = Project()
    try:
        module = project.load(path)
    except SourceError as error:
        place = f"{shown(path)}:{error.line}" if error.line else shown(path)
        print(printable(f"{place}: {error.message}"), file=sys.stderr)
        raise typer.Exit(1) from error
    return from_code(
        ClassGraph(project, module).graph if classes_only else code_graph(project, module)
    )
