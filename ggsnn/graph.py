"""The typed-edge graph that every model reads."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Mask = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Graph:
    """A directed multigraph whose edges have types. The engine derives the reverse edges.

    Attributes:
        edges: [E, 3] rows of (source, type, target).
        annotations: [N, A] the paper's x_v, which marks the nodes that a question is about.
        labels: [N, K] ids of what each node is, embedded and summed; 0 pads a short row.
        focus: [F] the nodes that output steps see, or None for all of them. A model with an
            encoder reads the whole graph once and then decodes on this subgraph alone. Choices,
            masks and annotations then count nodes by their position in `focus`.
    """

    edges: Ints
    annotations: Floats
    labels: Ints
    focus: Ints | None = None

    @classmethod
    def build(
        cls,
        nodes: int,
        edges: ArrayLike,
        *,
        annotations: ArrayLike | None = None,
        labels: ArrayLike | None = None,
        focus: ArrayLike | None = None,
    ) -> Self:
        """Make a graph from plain sequences, refusing parts that do not fit together."""
        absent = np.zeros((nodes, 0))
        graph = cls(
            edges=np.asarray(edges, np.int64).reshape(-1, 3),
            annotations=np.asarray(absent if annotations is None else annotations, np.float32),
            labels=np.asarray(absent if labels is None else labels, np.int64),
            focus=None if focus is None else np.asarray(focus, np.int64),
        )
        for name, rows in (("annotations", graph.annotations), ("labels", graph.labels)):
            if rows.ndim != 2 or len(rows) != nodes:
                raise ValueError(f"{name} needs a row for each of {nodes} nodes, not {rows.shape}")
        for name, ids in (("an edge", graph.edges[:, ::2]), ("the focus", graph.focus)):
            if ids is not None and ids.size and not 0 <= ids.min() <= ids.max() < nodes:
                raise ValueError(f"{name} names a node outside 0 to {nodes - 1}")
        return graph

    @cached_property
    def nodes(self) -> int:
        return len(self.labels)

    def focused(self) -> "Graph":
        """The subgraph that output steps see."""
        if self.focus is None:
            return self
        position = np.full(self.nodes, -1)
        position[self.focus] = np.arange(len(self.focus))
        edges = self.edges.copy()
        edges[:, ::2] = position[edges[:, ::2]]
        inside = (edges[:, 0] >= 0) & (edges[:, 2] >= 0)
        return Graph(edges[inside], self.annotations[self.focus], self.labels[self.focus])
