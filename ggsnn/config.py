"""The shape of a model: all that is needed to build it, besides its weights."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, kw_only=True)
class Config:
    """A GGS-NN. With one output step it is the paper's GG-NN.

    Attributes:
        edge_types: Forward types. Each also gets a reverse type with weights of its own.
        annotation_size: Columns of `Graph.annotations`.
        vocabulary: One more than the largest id in `Graph.labels`, or 0 where there are none.
        node_classes: Scores for each node: 1 for plain node selection, 0 for no node output.
        graph_classes: Scores for the whole graph.
        width: The size of a node's state.
        steps: Propagation steps for each output step; for a fixed point, the most iterations.
        encoder_steps: Steps over the whole graph, taken once before any output, with weights of
            their own. Output steps then start from these states, on the graph's focus alone.
        annotations: Where X(k+1) comes from. "given": the grammar works it out from the choices
            so far. "observed": the network predicts it, and is taught the grammar's. "latent":
            the network predicts it, and learns it end to end.
        shared: Whether one propagation serves both the output and the predicted annotations.
        propagation: The paper's gated steps, or the fixed point of the original GNN.
        directions: How incoming and outgoing messages meet. The paper concatenates them;
            summing them is a third less work.
        lift: How annotations enter a state. The paper pads them with zeros.
        damping: A node's n messages of one type are divided by n ** damping: 0 is the paper's
            sum and 1 a mean. It keeps a hub's common edges from drowning its rare ones.
        pointer: Whether the node output also compares each node's state with that of the nodes
            marked by the first annotation, however far away they are. With an encoder, `steps`
            can then be 0: one propagation serves the whole sequence.
        hidden: Units in the hidden layer of the node output, or 0 for a linear output.
        dropout: The share of state dropped in training, before and after propagation.
    """

    edge_types: int
    annotation_size: int = 0
    vocabulary: int = 0
    node_classes: int = 1
    graph_classes: int = 0
    width: int = 32
    steps: int = 5
    encoder_steps: int = 0
    annotations: Literal["given", "observed", "latent"] = "given"
    shared: bool = True
    propagation: Literal["gated", "fixed-point"] = "gated"
    directions: Literal["summed", "concatenated"] = "summed"
    lift: Literal["linear", "padded"] = "linear"
    damping: float = 0.0
    pointer: bool = False
    hidden: int = 32
    dropout: float = 0.0

    def __post_init__(self) -> None:
        if self.lift == "padded" and self.annotation_size > self.width:
            raise ValueError(
                f"{self.annotation_size} annotations cannot be padded to a width of {self.width}"
            )
        if self.annotations != "given" and not self.annotation_size:
            raise ValueError(f"{self.annotations} annotations need an annotation_size")
        if self.pointer and not self.annotation_size:
            raise ValueError("a pointer needs an annotation_size")
        if not self.node_classes and not self.graph_classes:
            raise ValueError("a model needs node_classes or graph_classes")

    @property
    def inlets(self) -> int:
        """How many sums of messages a node receives."""
        return 2 if self.directions == "concatenated" else 1
