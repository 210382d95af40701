"""From networkx graphs to a model that predicts sequences of their nodes."""

import os
import shutil
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from ggsnn.config import Config
from ggsnn.decode import decode
from ggsnn.example import Example
from ggsnn.files import replacing
from ggsnn.grammar import GRAPH, Choice, Grammar, Prompt
from ggsnn.graph import Graph
from ggsnn.runtime import ModelFileError, Runtime

if TYPE_CHECKING:
    import networkx as nx

    from ggsnn.nn.model import Ggsnn
    from ggsnn.nn.trainer import Training

_STOP = Choice(GRAPH)
_HISTORY = 2  # annotations that the grammar adds: chosen last, and chosen at all


@dataclass(frozen=True)
class Schema:
    """How networkx attributes become a `Graph`. Types and labels are compared as strings.

    Attributes:
        annotations: The numeric node attributes to read; a missing one is 0.
        edge_types: The values of the edge attribute "type" that training saw.
        labels: The same for the node attribute "label". Any other value counts as no label.
    """

    annotations: list[str]
    edge_types: list[str]
    labels: list[str]

    @classmethod
    def of(cls, graphs: Sequence["nx.Graph"], annotations: Sequence[str]) -> Self:
        types = {str(kind) for graph in graphs for *_, kind in graph.edges(data="type")}
        labels = {str(label) for graph in graphs for _, label in graph.nodes(data="label")}
        for name in annotations:
            if not any(name in data for graph in graphs for data in graph.nodes.values()):
                raise ValueError(f"no node has the attribute {name!r}")
        return cls(list(annotations), sorted(types), sorted(labels))

    def convert(self, graph: "nx.Graph") -> Graph:
        """Nodes keep their order. An undirected edge becomes one edge each way."""
        position = {node: index for index, node in enumerate(graph)}
        types = {name: index for index, name in enumerate(self.edge_types)}
        labels = {name: index for index, name in enumerate(self.labels, 1)}
        edges = []
        for source, target, kind in graph.to_directed(as_view=True).edges(data="type"):
            if str(kind) not in types:
                raise ValueError(f"the edge type {kind!r} is not among {self.edge_types}")
            edges.append((position[source], types[str(kind)], position[target]))
        attributes = list(graph.nodes.values())
        marks = [[each.get(name, 0) for name in self.annotations] for each in attributes]
        return Graph.build(
            len(graph),
            edges,
            annotations=np.pad(
                np.reshape(marks, (len(graph), len(self.annotations))), ((0, 0), (0, _HISTORY))
            ),
            labels=np.reshape(
                [labels.get(str(each.get("label")), 0) for each in attributes], (-1, 1)
            ),
        )


class SequenceModel:
    """Make one with `fit`, which needs torch, or with `load`, which does not."""

    def __init__(
        self, network: "Ggsnn | Runtime", schema: Schema, path: str | os.PathLike[str] = ""
    ) -> None:
        self.network, self.schema, self._path = network, schema, path

    @classmethod
    def fit(
        cls,
        graphs: Sequence["nx.Graph"],
        sequences: Sequence[Sequence[Hashable]],
        training: "Training",
        *,
        marks: Sequence[str] = (),
        **config: Any,
    ) -> Self:
        """Learn each graph's sequence of nodes.

        Args:
            marks: The numeric node attributes that pose the question, such as a start and a goal.
            config: Fields of `Config`, such as `width` and `steps`.
        """
        from ggsnn.nn.model import Ggsnn
        from ggsnn.nn.trainer import train

        schema = Schema.of(graphs, marks)
        examples = []
        for graph, sequence in zip(graphs, sequences, strict=True):
            position = {node: index for index, node in enumerate(graph)}
            if strangers := [node for node in sequence if node not in position]:
                raise ValueError(f"a sequence has {strangers[0]!r}, which its graph lacks")
            converted = schema.convert(graph)
            answer = [*(Choice(position[node]) for node in sequence), _STOP]
            examples.append(
                Example.build(converted, _grammar(converted, len(sequence) + 1), answer)
            )
        sizes = Config(
            edge_types=max(len(schema.edge_types), 1),
            annotation_size=len(marks) + _HISTORY,
            vocabulary=len(schema.labels) + 1,
            graph_classes=1,
            **config,
        )
        network = Ggsnn(sizes, training.seed)
        train(network, examples, training)
        return cls(network, schema)

    def predict(
        self, graphs: Iterable["nx.Graph"], *, beam: int = 1, longest: int = 100
    ) -> list[list[Hashable]]:
        """The likeliest sequence for each graph, of at most `longest` nodes."""
        graphs = list(graphs)
        problems = [(each, _grammar(each, longest)) for each in map(self.schema.convert, graphs)]
        found = decode(self.network, problems, beam=beam, max_steps=longest + 1)
        return [
            [nodes[choice.node] for choice in predictions[0].choices[:-1]]
            for nodes, predictions in zip(map(list, graphs), found, strict=True)
        ]

    def save(self, path: str | os.PathLike[str]) -> None:
        if isinstance(self.network, Runtime):
            with replacing(path) as scratch:
                shutil.copyfile(self._path, scratch)
        else:
            from ggsnn.nn.export import export

            export(self.network, path, {"schema": asdict(self.schema)})

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        runtime = Runtime(path)
        if "schema" not in runtime.metadata:
            raise ModelFileError(f"{path} was not saved by SequenceModel; open it with Runtime")
        return cls(runtime, Schema(**runtime.metadata["schema"]), os.path.abspath(path))


def _grammar(graph: Graph, longest: int) -> Grammar:
    """Any node, again and again, and then a stop."""
    any_node, stop = np.ones((graph.nodes, 1), np.bool_), np.ones(1, np.bool_)

    def prompt(choices: Sequence[Choice]) -> Prompt | None:
        if choices and choices[-1] == _STOP:
            return None
        chosen = [choice.node for choice in choices]
        annotations = graph.annotations.copy()
        annotations[chosen[-1:], -2] = annotations[chosen, -1] = 1
        return Prompt(any_node if len(choices) < longest else None, stop, annotations)

    return prompt
