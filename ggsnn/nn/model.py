"""The GGS-NN."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from ggsnn.batch import Arrays, encoder_inputs, first_nodes, locate_offers, step_inputs
from ggsnn.config import Config
from ggsnn.decode import StepScores
from ggsnn.example import Example, Lesson
from ggsnn.graph import Floats, Graph
from ggsnn.nn.fixed_point import FixedPointPropagation
from ggsnn.nn.gated import GatedPropagation
from ggsnn.nn.messages import Tensors, take_rows
from ggsnn.nn.outputs import GraphOutput, Pointer, annotation_output, node_output


class Step(NamedTuple):
    """The logits of one output step. An output that the model lacks has no columns."""

    nodes: Tensor  # [N, node_classes]
    classes: Tensor  # [G, graph_classes]
    annotations: Tensor  # [N, annotation_size], for the next step
    penalty: Tensor | float


class _Turn(NamedTuple):
    """An example at one of its steps."""

    example: int
    step: int


class Ggsnn(nn.Module):
    """Calling it on examples gives their loss; `ggsnn.decode` makes its predictions."""

    def __init__(self, config: Config, seed: int = 0) -> None:
        super().__init__()
        self.config = config
        with torch.random.fork_rng(devices=[]):
            torch.default_generator.manual_seed(seed)
            self._build(config)

    def _build(self, config: Config) -> None:
        width, features = config.width, config.width + config.annotation_size
        propagation = GatedPropagation if config.propagation == "gated" else FixedPointPropagation
        self.embedding = self.lift = self.pointer = None
        self.encoder = self.annotation_propagation = None
        self.node_output = self.graph_output = self.annotation_output = None

        if config.vocabulary:
            self.embedding = nn.Parameter(torch.randn(config.vocabulary, width) * 0.3)
        if config.annotation_size and config.lift == "linear":
            self.lift = nn.Parameter(torch.randn(config.annotation_size, width) * 0.5)
        if config.encoder_steps:
            self.encoder = GatedPropagation(config, config.encoder_steps)
        self.propagation = propagation(config, config.steps)
        if config.node_classes:
            seen = features + width * config.pointer
            self.node_output = node_output(seen, config.hidden, config.node_classes)
        if config.pointer:
            self.pointer = Pointer(width)
        if config.graph_classes:
            self.graph_output = GraphOutput(features, width, config.graph_classes)
        if config.annotations != "given":
            self.annotation_output = annotation_output(width, config.annotation_size)
            if not config.shared:
                self.annotation_propagation = propagation(config, config.steps)

    def encode(self, inputs: Tensors) -> Tensor:
        """[F, D] the memory of each focus node: its labels, and what the encoder told it."""
        states = self._embed(inputs["labels"])
        if self.encoder is not None:
            states = self.encoder(self._start(states, inputs["annotations"]), inputs)
        return take_rows(states, inputs["focus"])

    def step(self, inputs: Tensors) -> Step:
        """One output step: states restart from the memory and this step's annotations."""
        annotations = inputs["annotations"]
        start = self._start(inputs["memory"], annotations)
        features, penalty = self._propagate(self.propagation, start, inputs)
        nodes = classes = following = features[:, :0]
        membership = inputs["graph_of"], inputs["sizes"].shape[0]
        if self.node_output is not None:
            seen = features
            if self.pointer is not None:
                seen = torch.cat([features, self.pointer(features, *membership)], dim=1)
            nodes = self.node_output(seen)
        if self.graph_output is not None:
            classes = self.graph_output(features, *membership)
        if self.annotation_propagation is not None:
            features, more = self._propagate(self.annotation_propagation, start, inputs)
            penalty = penalty + more
        if self.annotation_output is not None:
            following = self.annotation_output(features)
        return Step(nodes, classes, following, penalty)

    def _embed(self, labels: Tensor) -> Tensor:
        if self.embedding is None:
            return self.propagation.messages.weight.new_zeros(labels.shape[0], self.config.width)
        if torch.onnx.is_in_onnx_export():
            return ((labels > 0).float().unsqueeze(1) @ self.embedding[labels]).squeeze(1)
        present = labels > 0
        counts = present.sum(dim=1)
        return nn.functional.embedding_bag(
            labels[present], self.embedding, counts.cumsum(0) - counts, mode="sum"
        )

    def _start(self, memory: Tensor, annotations: Tensor) -> Tensor:
        if self.lift is not None:
            memory = torch.addmm(memory, annotations, self.lift)
        elif size := self.config.annotation_size:
            memory = torch.cat([memory[:, :size] + annotations, memory[:, size:]], dim=1)
        return self._drop(memory)

    def _drop(self, states: Tensor) -> Tensor:
        if not self.training or not self.config.dropout:
            return states
        # Several times faster on a CPU than torch's dropout, which draws Bernoulli samples.
        keep = 1 - self.config.dropout
        return states * ((torch.rand_like(states) < keep) / keep)

    def _propagate(
        self, propagation: nn.Module, start: Tensor, inputs: Tensors
    ) -> tuple[Tensor, Tensor | float]:
        states = propagation(start, inputs) if self.config.steps else start
        penalty: Tensor | float = 0.0
        if self.training and isinstance(propagation, FixedPointPropagation):
            penalty = propagation.penalty(states, inputs)
        states = self._drop(states)
        if self.config.annotation_size:
            states = torch.cat([states, inputs["annotations"]], dim=1)
        return states, penalty

    def forward(self, examples: Sequence[Example]) -> Tensor:
        """The negative log-likelihood of a right sequence, as a mean over the examples."""
        # Longest first, so that the graphs of each latent step are a prefix of the last step's.
        examples = sorted(examples, key=lambda example: -len(example.lessons))
        memory = self.encode(
            self._tensors(encoder_inputs([e.graph for e in examples], self.config))
        )
        memory_starts = np.array(first_nodes([example.focused for example in examples]))
        loss = memory.new_zeros((), dtype=torch.float32)
        latent = None
        for turns in self._rounds(examples):
            owners = [turn.example for turn in turns]
            graphs = [examples[owner].focused for owner in owners]
            lessons = [examples[owner].lessons[step] for owner, step in turns]
            arrays = step_inputs(graphs, [lesson.annotations for lesson in lessons], self.config)
            starts = first_nodes(graphs)
            rows = np.arange(starts[-1]) + np.repeat(
                memory_starts[owners] - starts[:-1], np.diff(starts)
            )
            inputs = self._tensors(arrays)
            inputs["memory"] = take_rows(memory, self._tensor(rows))
            if latent is not None:
                inputs["annotations"] = latent[: len(rows)]
            step = self.step(inputs)

            weights = self._tensor(np.array([examples[o].weight for o in owners], np.float32))
            loss = loss + (self._surprise(step, lessons, starts) * weights).sum() / len(examples)
            loss = loss + step.penalty
            if self.config.annotations == "latent":
                latent = torch.sigmoid(step.annotations)
            elif self.config.annotations == "observed":
                error = self._annotation_error(step, turns, graphs, inputs["annotations"])
                loss = loss + error / len(examples)
        return loss

    def _rounds(self, examples: Sequence[Example]) -> list[list[_Turn]]:
        """Steps whose annotations are known are independent, and so share one call."""
        turns = [_Turn(i, k) for i, e in enumerate(examples) for k in range(len(e.lessons))]
        if self.config.annotations != "latent":
            return [turns]
        return [[t for t in turns if t.step == k] for k in range(len(examples[0].lessons))]

    def _surprise(self, step: Step, lessons: Sequence[Lesson], starts: Sequence[int]) -> Tensor:
        """[G] minus the log of the probability that each softmax puts on right choices."""
        places, lesson_of = locate_offers([x.offered for x in lessons], starts, self.config)
        scores = torch.cat([step.nodes.flatten(), step.classes.flatten()])
        offered = scores.index_select(0, self._tensor(places))
        offered = offered.to(torch.promote_types(offered.dtype, torch.float32))
        right = np.flatnonzero(np.concatenate([lesson.right for lesson in lessons]))
        chosen = offered.index_select(0, self._tensor(right))
        return _log_sum_exp(offered, self._tensor(lesson_of), len(lessons)) - _log_sum_exp(
            chosen, self._tensor(lesson_of[right]), len(lessons)
        )

    def _annotation_error(
        self, step: Step, turns: Sequence[_Turn], graphs: Sequence[Graph], annotations: Tensor
    ) -> Tensor:
        """Each step should predict the annotations of the next, whose rows follow its own."""
        sizes = [graph.nodes for graph in graphs]
        later = np.flatnonzero(np.repeat([turn.step > 0 for turn in turns], sizes))
        earlier = later - np.repeat(sizes, sizes)[later]
        return nn.functional.binary_cross_entropy_with_logits(
            step.annotations[self._tensor(earlier)],
            annotations[self._tensor(later)],
            reduction="sum",
        )

    def _tensor(self, array: np.ndarray) -> Tensor:
        weight = self.propagation.messages.weight
        dtype = weight.dtype if array.dtype.kind == "f" else torch.int64
        return torch.as_tensor(array, dtype=dtype, device=weight.device)

    def _tensors(self, arrays: Arrays) -> dict[str, Tensor]:
        return {name: self._tensor(array) for name, array in arrays.items()}

    def run_encoder(self, inputs: Arrays) -> Floats:
        with evaluating(self):
            return _array(self.encode(self._tensors(inputs)))

    def run_step(self, inputs: Arrays) -> StepScores:
        with evaluating(self):
            step = self.step(self._tensors(inputs))
        return StepScores(_array(step.nodes), _array(step.classes), _array(step.annotations))


def _array(tensor: Tensor) -> Floats:
    return tensor.float().cpu().numpy()


def _log_sum_exp(values: Tensor, groups: Tensor, count: int) -> Tensor:
    peaks = values.new_zeros(count).scatter_reduce_(
        0, groups, values.detach(), "amax", include_self=False
    )
    return (
        values.new_zeros(count).index_add_(0, groups, (values - peaks[groups]).exp()).log() + peaks
    )


@contextmanager
def evaluating(module: nn.Module) -> Iterator[None]:
    """No dropout and no gradients, for the length of the block."""
    training = module.training
    if training:
        module.eval()
    try:
        with torch.no_grad():
            yield
    finally:
        if training:
            module.train()
