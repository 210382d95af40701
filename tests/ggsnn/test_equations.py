"""The engine against slow, dense transcriptions of the papers' equations."""

from dataclasses import replace

import pytest
import torch

from ggsnn.batch import step_inputs
from ggsnn.config import Config
from ggsnn.example import Example
from ggsnn.nn.fixed_point import CONTRACTION
from ggsnn.nn.model import Ggsnn

PAPER = Config(
    edge_types=3,
    annotation_size=2,
    graph_classes=2,
    width=4,
    steps=3,
    directions="concatenated",
    lift="padded",
    hidden=0,
)
GNN = replace(PAPER, propagation="fixed-point", steps=300)


def scrambled(config, scale=0.5):
    """A model in double precision with no weight left at zero."""
    model = Ggsnn(config).double()
    generator = torch.Generator().manual_seed(1)
    for parameter in model.parameters():
        parameter.data.normal_(0, scale, generator=generator)
    return model


def dense_messages(messages, config, graph, h):
    """[N, 2, D]: what each node hears along incoming and along outgoing edges."""
    adjacency = torch.zeros(config.edge_types, graph.nodes, graph.nodes, dtype=torch.float64)
    source, kind, target = torch.tensor(graph.edges).T
    adjacency.index_put_((kind, target, source), adjacency.new_ones(()), accumulate=True)
    adjacency = torch.cat([adjacency, adjacency.transpose(1, 2)])
    adjacency = adjacency / adjacency.sum(2, keepdim=True).clamp(min=1) ** config.damping
    heard = adjacency @ (h @ messages.weight + messages.bias)
    return torch.stack([each.sum(0) for each in heard.chunk(2)], dim=1)


def dense_propagation(p, config, graph, x):
    h = torch.nn.functional.pad(x, (0, config.width - x.shape[1]))
    w_z, w_r = p.gates_from_messages.chunk(2, dim=1)
    u_z, u_r = p.gates_from_state.chunk(2, dim=1)
    b_z, b_r = p.gate_bias.chunk(2)
    for _ in range(config.steps):
        a = dense_messages(p.messages, config, graph, h)
        a = a.flatten(1) if config.directions == "concatenated" else a.sum(1)
        z = torch.sigmoid(a @ w_z + h @ u_z + b_z)
        r = torch.sigmoid(a @ w_r + h @ u_r + b_r)
        fresh = a @ p.candidate_from_messages + (r * h) @ p.candidate_from_state + p.candidate_bias
        h = (1 - z) * h + z * torch.tanh(fresh)
    return torch.cat([h, x], dim=1)


def dense_loss(model, graph, grammar, answer):
    config, loss = model.config, 0
    x = torch.tensor(graph.annotations).double()
    for k, choice in enumerate(answer):
        features = dense_propagation(model.propagation, config, graph, x)
        head = model.graph_output
        gated = torch.sigmoid(head.attention(features)) * torch.tanh(head.content(features))
        scores = torch.cat([model.node_output(features)[:, 0], head.scores(gated.sum(0).tanh())])
        loss = loss - scores.log_softmax(0)[choice.node]
        if k + 1 == len(answer):
            break
        given = torch.tensor(grammar(answer[: k + 1]).annotations).double()
        if config.annotations != "given":
            if not config.shared:
                features = dense_propagation(model.annotation_propagation, config, graph, x)
            x = torch.sigmoid(model.annotation_output(features))
        if config.annotations == "observed":
            loss = loss - (given * x.log() + (1 - given) * (1 - x).log()).sum()
        if config.annotations != "latent":
            x = given
    return loss


@pytest.mark.parametrize(
    "change",
    [
        {},
        {"directions": "summed", "damping": 1.0},
        {"annotations": "latent"},
        {"annotations": "latent", "shared": False},
        {"annotations": "observed"},
        {"annotations": "observed", "shared": False},
    ],
    ids=str,
)
def test_loss_and_gradients_match_the_dense_equations(change, random_problem):
    model = scrambled(replace(PAPER, **change))
    problems = [
        random_problem(seed, PAPER, nodes=3 + seed, edges=7 * seed, length=1 + seed % 3)
        for seed in range(5)
    ]
    fast = model([Example.build(*problem) for problem in problems])
    slow = sum(dense_loss(model, *problem) for problem in problems) / len(problems)
    torch.testing.assert_close(fast, slow)
    parameters = list(model.parameters())
    torch.testing.assert_close(
        torch.autograd.grad(fast, parameters), torch.autograd.grad(slow, parameters)
    )


def test_almeida_pineda_gradients_match_finite_differences(random_problem):
    model = scrambled(GNN, scale=0.1).eval()  # with no penalty in the loss
    examples = [Example.build(*random_problem(seed, GNN, length=1)) for seed in range(2)]
    model(examples).backward()
    generator = torch.Generator().manual_seed(2)
    for parameter in model.propagation.parameters():
        for _ in range(3):
            nudge = 1e-6 * torch.randn(parameter.shape, generator=generator, dtype=torch.float64)
            with torch.no_grad():
                parameter += nudge
                above = model(examples)
                parameter -= 2 * nudge
                below = model(examples)
                parameter += nudge
            slope = float((parameter.grad * nudge).sum())
            assert float(above - below) / 2 == pytest.approx(slope, rel=1e-5, abs=1e-14)


def test_the_gnn_settles_and_is_penalised_by_its_jacobian(random_problem):
    propagation = scrambled(GNN, scale=0.25).propagation
    graph = random_problem(0, GNN)[0]
    graph = replace(graph, edges=graph.edges[:5])
    graph.edges[:, ::2] = [(0, 1), (1, 2), (2, 0), (2, 3), (4, 2)]  # none parallel
    routes = {k: torch.tensor(v) for k, v in step_inputs([graph], [graph.annotations], GNN).items()}
    inputs = torch.linspace(-1, 1, graph.nodes * 4, dtype=torch.float64).view(-1, 4)

    def transition(h):
        return torch.tanh(inputs + dense_messages(propagation.messages, GNN, graph, h).sum(1))

    fixed = propagation(inputs, routes).detach()
    torch.testing.assert_close(transition(fixed), fixed)
    columns = torch.autograd.functional.jacobian(transition, fixed).abs().sum(dim=(0, 1))
    expected = torch.relu(columns - CONTRACTION).sum(1).mean()
    assert expected > 0
    torch.testing.assert_close(propagation.penalty(fixed, routes), expected)


def test_gradients_are_right_on_a_graph_whose_messages_go_in_several_runs(random_problem):
    config = replace(PAPER, damping=1.0, steps=2)
    model, problem = scrambled(config), random_problem(0, config, nodes=200, edges=80_000, length=1)
    losses = model([Example.build(*problem)]), dense_loss(model, *problem)
    torch.testing.assert_close(*(torch.autograd.grad(x, list(model.parameters())) for x in losses))
