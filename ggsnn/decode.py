"""Beam search under a grammar, over either the torch model or the exported one."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

import numpy as np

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


class _Problem(NamedTuple):
    graph: Graph  # focused
    grammar: Grammar
    memory: Floats


class _Hypothesis(NamedTuple):
    prediction: Prediction
    prompt: Prompt | None  # None once the sequence is complete
    annotations: Floats


class _Options(NamedTuple):
    """How one hypothesis can go on."""

    offered: Ints
    log_probabilities: Floats
    annotations: Floats | None  # the network's own for the next step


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
        start = 0
        for graph, grammar in problems[batch]:
            focused = graph.focused()
            encoded.append(_Problem(focused, grammar, memory[start : start + focused.nodes]))
            start += focused.nodes
    return encoded


def _search(
    network: Network, problems: Sequence[_Problem], beam: int, temperature: float, max_steps: int
) -> list[list[Prediction]]:
    beams = [[_hypothesis(problem, Prediction(), None)] for problem in problems]
    active = list(range(len(problems)))
    for _ in range(max_steps):
        active = [i for i in active if any(h.prompt is not None for h in beams[i])]
        if not active:
            break
        asked = [(problems[i], h) for i in active for h in beams[i] if h.prompt is not None]
        answers = iter(_ask(network, asked, temperature))
        for i in active:
            beams[i] = _advance(problems[i], beams[i], answers, beam)
    return [[h.prediction for h in hypotheses if h.prompt is None] for hypotheses in beams]


def _hypothesis(problem: _Problem, prediction: Prediction, predicted: Floats | None) -> _Hypothesis:
    prompt = problem.grammar(prediction.choices)
    if predicted is None and prompt is not None:
        predicted = prompt.annotations
    return _Hypothesis(
        prediction, prompt, problem.graph.annotations if predicted is None else predicted
    )


def _ask(
    network: Network, asked: Sequence[tuple[_Problem, _Hypothesis]], temperature: float
) -> list[_Options]:
    given = network.config.annotations == "given"
    offers = [h.prompt.offered() for _, h in asked if h.prompt is not None]
    options = [_Options(offered, np.zeros(len(offered), np.float32), None) for offered in offers]
    # A forced choice needs no network, unless the network writes the next annotations.
    wanted = [i for i, offered in enumerate(offers) if len(offered) > (1 if given else 0)]
    graphs = [asked[i][0].graph for i in wanted]
    for batch in _batches(graphs):
        members = wanted[batch]
        annotations = [asked[i][1].annotations for i in members]
        inputs = step_inputs(graphs[batch], annotations, network.config)
        inputs["memory"] = np.concatenate([asked[i][0].memory for i in members])
        scores = network.run_step(inputs)
        starts = first_nodes(graphs[batch])
        places, graph_of = locate_offers([offers[i] for i in members], starts, network.config)
        logits = np.concatenate([scores.nodes.ravel(), scores.classes.ravel()])[places]
        log_probabilities = _log_softmax(logits / temperature, graph_of)
        following = None if given else _sigmoid(scores.annotations)
        row = 0
        for place, i in enumerate(members):
            options[i] = _Options(
                offers[i],
                log_probabilities[row : row + len(offers[i])],
                None if following is None else following[starts[place] : starts[place + 1]],
            )
            row += len(offers[i])
    return options


def _advance(
    problem: _Problem, hypotheses: list[_Hypothesis], answers: Iterator[_Options], beam: int
) -> list[_Hypothesis]:
    candidates: list[tuple[Prediction, _Hypothesis | _Options]] = []
    for hypothesis in hypotheses:
        if hypothesis.prompt is None:
            candidates.append((hypothesis.prediction, hypothesis))
            continue
        options = next(answers)
        choices, probabilities, total = hypothesis.prediction
        scores = options.log_probabilities
        best = [scores.argmax()] if beam == 1 and len(scores) else np.argsort(-scores)[:beam]
        for row in best:
            score = float(scores[row])
            choice = Choice(*options.offered[row].tolist())
            longer = Prediction(
                (*choices, choice), (*probabilities, math.exp(score)), total + score
            )
            candidates.append((longer, options))
    candidates.sort(key=lambda candidate: -candidate[0].log_probability)
    return [
        origin
        if isinstance(origin, _Hypothesis)
        else _hypothesis(problem, prediction, origin.annotations)
        for prediction, origin in candidates[:beam]
    ]


def _sigmoid(logits: Floats) -> Floats:
    return (0.5 + 0.5 * np.tanh(logits / 2)).astype(np.float32)  # cannot overflow


def _log_softmax(logits: Floats, groups: Ints) -> Floats:
    """Over each run of equal `groups`, which count up from 0."""
    starts = np.flatnonzero(np.diff(groups, prepend=-1))
    shifted = logits - np.maximum.reduceat(logits, starts)[groups]
    result: Floats = shifted - np.log(np.add.reduceat(np.exp(shifted), starts))[groups]
    return result
