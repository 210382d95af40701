"""Typed-edge graphs as networkx graphs, and those as text for other tools."""

import json
from collections.abc import Callable

import networkx as nx

from extractors.source.schema import CodeGraph
from heapgnn.report.paths import shown
from heapgnn.report.wording import printable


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
