"""Typed-edge graphs as networkx graphs, and those as text for other tools."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING

import networkx as nx

from extractors.source.schema import CodeGraph
from heapgnn.report.paths import shown
from heapgnn.report.wording import printable

if TYPE_CHECKING:
    from extractors.heap.heap_file import Heap


def from_code(code: CodeGraph) -> nx.MultiDiGraph:
    """Nodes have a `kind` and a `name`, and where they apply a place and `facts`."""
    graph = nx.MultiDiGraph()
    paths = {path: printable(shown(path)) for path in {node.path for node in code.nodes} if path}
    for number, node in enumerate(code.nodes):
        graph.add_node(number, kind=str(node.kind), name=node.name)
        if node.path:
            graph.nodes[number].update(path=paths[node.path], line=node.line, column=node.column)
        if node.facts:
            graph.nodes[number]["facts"] = " ".join(sorted(node.facts))
    for number, (source, kind, target) in enumerate(code.edges):
        # GraphML takes the key for the edge's id, which must be unique.
        graph.add_edge(source, target, key=number, type=str(kind))
    return graph


def from_heap(heap: "Heap") -> nx.MultiDiGraph:
    """A node's `kind` is its class, and a module or running function has a `name`."""
    from extractors.heap.snapshot import ITEM, KEY, OTHER, WEAK

    snapshot, graph = heap.snapshot, nx.MultiDiGraph()
    kinds = [(printable(info.name), printable(info.module)) for info in snapshot.types]
    names = {scope.object: printable(scope.label or scope.module) for scope in heap.scopes}
    fields = {ITEM: "<item>", KEY: "<key>", WEAK: "<weak>", OTHER: "<other>"}
    fields.update(enumerate(map(printable, snapshot.fields)))
    starts, field_of = snapshot.starts.tolist(), snapshot.field_of.tolist()
    targets, sizes = snapshot.target_of.tolist(), snapshot.sizes.tolist()
    for number, index in enumerate(snapshot.type_of.tolist()):
        kind, module = kinds[index]
        name = names.get(number, "")
        graph.add_node(number, kind=kind, name=name, module=module, bytes=sizes[number])
    for number in range(len(sizes)):
        for row in range(starts[number], starts[number + 1]):
            if targets[row] >= 0:
                graph.add_edge(number, targets[row], key=row, type=fields[field_of[row]])
    return graph


def _dot(graph: nx.MultiDiGraph) -> str:
    lines = ["digraph {", "  node [shape=box];"]
    for node, data in graph.nodes(data=True):
        label = "\n".join(filter(None, (data["kind"], data["name"])))
        lines.append(
            f"  {node} [label={_quoted(label)}, tooltip={_quoted(data.get('facts', ''))}];"
        )
    for source, target, kind in graph.edges(data="type"):
        lines.append(f"  {source} -> {target} [label={_quoted(kind)}];")
    return "\n".join([*lines, "}\n"])


def _quoted(text: str) -> str:
    escapes = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "&": "&amp;"}
    return f'"{text.translate(str.maketrans(escapes))}"'


def _graphml(graph: nx.MultiDiGraph) -> str:
    return "\n".join(nx.generate_graphml(graph)) + "\n"


def _json(graph: nx.MultiDiGraph) -> str:
    return json.dumps(nx.node_link_data(graph, edges="edges")) + "\n"


WRITERS: dict[str, Callable[[nx.MultiDiGraph], str]] = {
    "dot": _dot,
    "graphml": _graphml,
    "json": _json,
}
