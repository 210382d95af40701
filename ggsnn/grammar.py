"""What a model may emit: the choices of an output step, and the grammar that masks them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ggsnn.graph import Floats, Ints, Mask

GRAPH = -1
_NOTHING = np.empty((0, 2), np.int64)


class Choice(NamedTuple):
    """One output: a node with a class, or a class for the whole graph where `node` is GRAPH."""

    node: int
    label: int = 0


@dataclass(frozen=True, eq=False)
class Prompt:
    """One output step. A single softmax runs over all that the two masks allow.

    Attributes:
        nodes: [N, node_classes] the (node, class) pairs on offer, or None for none.
        classes: [graph_classes] the graph-level classes on offer, or None for none.
        annotations: [N, A] the annotations X(k) of this step, or None for the graph's own.
    """

    nodes: Mask | None = None
    classes: Mask | None = None
    annotations: Floats | None = None

    @cached_property
    def offered(self) -> Ints:
        """[M, 2] each allowed choice as (node, label)."""
        offered = _NOTHING if self.nodes is None else np.array(self.nodes.nonzero()).T
        if self.classes is None:
            return offered
        labels = self.classes.nonzero()[0]
        whole = np.empty((len(labels), 2), np.int64)
        whole[:, 0], whole[:, 1] = GRAPH, labels
        return np.concatenate([offered, whole])


Grammar = Callable[[Sequence[Choice]], Prompt | None]
"""Given the choices so far, the next step, or None once the sequence is complete."""
