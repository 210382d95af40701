from textwrap import dedent

import pytest

from extractors.source.code_graph import code_graph
from extractors.source.project import Project


class Reading:
    """A code graph whose nodes are named `Class`, `Class.field`, `function` or `text@line`."""

    def __init__(self, graph):
        self.graph = graph
        owners = {t: graph.nodes[s].name for s, kind, t in graph.edges if kind == "has_field"}
        self.names = [self._name(node, owners.get(n)) for n, node in enumerate(graph.nodes)]

    @staticmethod
    def _name(node, owner):
        if owner:
            return f"{owner}.{node.name}"
        if node.kind in ("class", "function", "variable", "subtoken"):
            return node.name
        return f"{node.name or node.kind.removesuffix('_statement')}@{node.line}"

    def edges(self, kind):
        return {(self.names[s], self.names[t]) for s, each, t in self.graph.edges if each == kind}

    def facts(self, name):
        return self.graph.nodes[self.names.index(name)].facts

    def of_kind(self, kind):
        pairs = zip(self.names, self.graph.nodes, strict=True)
        return [name for name, node in pairs if node.kind == kind]


@pytest.fixture
def read(tmp_path):
    """The graph of a program, whose first line is line 1. `files` lie beside it."""

    def read(source, files=None, name="main.py"):
        for file, text in {**(files or {}), name: source}.items():
            (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / file).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        project = Project()
        return Reading(code_graph(project, project.load(tmp_path / name)))

    return read
