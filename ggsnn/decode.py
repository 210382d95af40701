"""Beam search under a grammar, over either the torch model or the exported one."""

import math
from bisect import insort
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from ggsnn.batch import Arrays, encoder_inputs, first_nodes, locate_offers, step_inputs
from ggsnn.config import Config
from ggsnn.grammar import Choice, Grammar, Prompt
from ggsnn.graph import Floats, Graph, Ints

_BATCH_NODES = 1024  # so that a batch's states and messages stay in the processor's cache


class StepScores(NamedTuple):
    """The logits of one output step. An output that the model lacks has no columns."""

    nodes: Floats  # [N, node_classes]
    classes: Floats  # [G, graph_classes]
    annotations: Floats  # [N, annotation_size], for the next step


class Network(Protocol):
    """What `ggsnn.nn.model.Ggsnn` and `ggsnn.runtime.Runtime` both offer."""

    config: Config

    def run_encoder(self, inputs: Arrays) -> Floats: ...

    def run_step(self, inputs: Arrays) -> StepScores: ...


class Prediction(NamedTuple):
    """A sequence, with each choice's probability among those that the grammar offered."""

    choices: tuple[Choice, ...] = ()
    probabilities: tuple[float, ...] = ()
    log_probability: float = 0.0

    @property
    def probability(self) -> float:
        return math.exp(self.log_probability)


_EMPTY = Prediction()


class _Problem(NamedTuple):
    graph: Graph  # focused
    grammar: Grammar
    memory: Floats


class _Hypothesis(NamedTuple):
    """A sequence that is not yet complete."""

    problem: int
    prediction: Prediction
    offered: Ints
    annotations: Floats


def decode(
    network: Network,
    problems: Sequence[tuple[Graph, Grammar]],
    *,
    beam: int = 1,
    temperature: float = 1.0,
    max_steps: int = 1000,
) -> list[list[Prediction]]:
    """For each problem, up to `beam` complete sequences, likeliest first. A beam of 1 is greedy.

    A sequence that reaches a step with nothing on offer, or `max_steps`, is dropped, so a list
    can be empty. Logits are divided by `temperature`, which calibrates the probabilities.
    """
    return _search(network, _encode(network, problems), beam, temperature, max_steps)


def widen(
    network: Network,
    graph: Graph,
    grammar: Grammar,
    *,
    beams: Sequence[int] = (1, 4, 16, 64),
    temperature: float = 1.0,
    max_steps: int = 1000,
) -> Iterator[Prediction]:
    """Distinct sequences from ever wider beams, for a caller who stops at the first that passes."""
    encoded = _encode(network, [(graph, grammar)])
    seen = set()
    for beam in beams:
        for prediction in _search(network, encoded, beam, temperature, max_steps)[0]:
            if prediction.choices not in seen:
                seen.add(prediction.choices)
                yield prediction


def weigh(network: Network, problems: Sequence[tuple[Graph, Prompt]]) -> list[Floats]:
    """For one step on each graph, the log-probability of every choice in `Prompt.offered`."""
    if not problems:
        return []
    encoded = _encode(network, [(graph, lambda _: None) for graph, _ in problems])
    steps = []
    for index, ((graph, _, _), (_, prompt)) in enumerate(zip(encoded, problems, strict=True)):
        annotations = graph.annotations if prompt.annotations is None else prompt.annotations
        steps.append(_Hypothesis(index, _EMPTY, prompt.offered, annotations))
    counts = [len(step.offered) for step in steps]
    scores, _ = _score(network, encoded, steps, np.repeat(np.arange(len(steps)), counts), 1.0)
    return [scores[start:end] for start, end in pairwise([0, *accumulate(counts)])]


def _batches(graphs: Sequence[Graph]) -> Iterator[slice]:
    start = nodes = 0
    for end, graph in enumerate(graphs, 1):
        nodes += graph.nodes
        if nodes >= _BATCH_NODES or end == len(graphs):
            yield slice(start, end)
            start, nodes = end, 0


def _encode(network: Network, problems: Sequence[tuple[Graph, Grammar]]) -> list[_Problem]:
    graphs = [graph for graph, _ in problems]
    encoded = []
    for batch in _batches(graphs):
        memory = network.run_encoder(encoder_inputs(graphs[batch], network.config))
        end = 0
        for graph, grammar in problems[batch]:
            focused = graph.focused()
            start, end = end, end + focused.nodes
            encoded.append(_Problem(focused, grammar, memory[start:end]))
    return encoded


def _search(
    network: Network, problems: Sequence[_Problem], beam: int, temperature: float, max_steps: int
) -> list[list[Prediction]]:
    complete: list[list[Prediction]] = [[] for _ in problems]
    floors = np.full(len(problems), -np.inf)  # what a sequence must beat to be worth going on with
    live: list[_Hypothesis] = []

    def reach(index: int, prediction: Prediction, annotations: Floats | None) -> None:
        graph, grammar, _ = problems[index]
        prompt = grammar(prediction.choices)
        if prompt is None:
            found = complete[index]
            insort(found, prediction, key=_unlikeliness)
            if len(found) >= beam:
                del found[beam:]
                floors[index] = found[-1].log_probability
        elif len(offered := prompt.offered):
            if annotations is None:
                annotations = (
                    graph.annotations if prompt.annotations is None else prompt.annotations
                )
            live.append(_Hypothesis(index, prediction, offered, annotations))

    for index in range(len(problems)):
        reach(index, _EMPTY, None)
    for _ in range(max_steps):
        if not live:
            break
        parents = live.copy()
        live.clear()
        offered = np.concatenate([parent.offered for parent in parents])
        parent_of = np.repeat(np.arange(len(parents)), [len(p.offered) for p in parents])
        scores, following = _score(network, problems, parents, parent_of, temperature)
        totals = scores + np.array([p.prediction.log_probability for p in parents])[parent_of]
        problem_of = np.array([parent.problem for parent in parents])[parent_of]
        kept = _best_of_each(totals, problem_of, beam)
        kept = kept[totals[kept] > floors[problem_of[kept]]]
        for parent, choice, probability, total in zip(
            parent_of[kept].tolist(),
            map(Choice._make, offered[kept].tolist()),
            np.exp(scores[kept]).tolist(),
            totals[kept].tolist(),
            strict=True,
        ):
            index, (choices, probabilities, _total), _offered, _annotations = parents[parent]
            longer = Prediction((*choices, choice), (*probabilities, probability), total)
            reach(index, longer, following.get(parent))
    return complete


def _unlikeliness(prediction: Prediction) -> float:
    return -prediction.log_probability


def _score(
    network: Network,
    problems: Sequence[_Problem],
    hypotheses: Sequence[_Hypothesis],
    hypothesis_of: Ints,
    temperature: float,
) -> tuple[Floats, dict[int, Floats]]:
    """The log-probability of every offered choice, and any annotations that the network wrote."""
    config = network.config
    given = config.annotations == "given"
    # A forced choice needs no network, unless the network writes the next annotations.
    asked = np.bincount(hypothesis_of) > (1 if given else 0)
    numbers = np.flatnonzero(asked).tolist()
    graphs = [problems[hypotheses[number].problem].graph for number in numbers]
    parts = [np.empty(0, np.float32)]
    following: dict[int, Floats] = {}
    for batch in _batches(graphs):
        members = [hypotheses[number] for number in numbers[batch]]
        inputs = step_inputs(graphs[batch], [each.annotations for each in members], config)
        inputs["memory"] = np.concatenate([problems[each.problem].memory for each in members])
        step = network.run_step(inputs)
        starts = first_nodes(graphs[batch])
        places, graph_of = locate_offers([each.offered for each in members], starts, config)
        logits = np.concatenate([step.nodes.ravel(), step.classes.ravel()])[places]
        parts.append(_log_softmax(logits / temperature, graph_of))
        if not given:
            written = np.split(_sigmoid(step.annotations), starts[1:-1])
            following.update(zip(numbers[batch], written, strict=True))
    scores = np.zeros(len(hypothesis_of), np.float32)
    scores[asked[hypothesis_of]] = np.concatenate(parts)
    return scores, following


def _best_of_each(values: NDArray[np.float64], groups: Ints, count: int) -> Ints:
    """The places of the `count` highest values in each run of ascending `groups`."""
    order = np.lexsort((-values, groups))
    return order[np.arange(len(order)) - np.searchsorted(groups, groups) < count]


def _sigmoid(logits: Floats) -> Floats:
    return (0.5 + 0.5 * np.tanh(logits / 2)).astype(np.float32)  # cannot overflow


def _log_softmax(logits: Floats, groups: Ints) -> Floats:
    """Over each run of equal `groups`, which count up from 0."""
    starts = np.searchsorted(groups, np.arange(groups[-1] + 1))
    shifted = logits - np.maximum.reduceat(logits, starts)[groups]
    result: Floats = shifted - np.log(np.add.reduceat(np.exp(shifted), starts))[groups]
    return result
