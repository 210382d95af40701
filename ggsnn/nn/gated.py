"""The gated propagation of Li et al."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from ggsnn.config import Config
from ggsnn.nn.messages import Delivery, Messages, Tensors, add_rows, take_rows


class _Gates(NamedTuple):
    from_messages: Tensor  # W_z beside W_r
    from_state: Tensor  # U_z beside U_r
    bias: Tensor
    candidate_from_messages: Tensor  # W
    candidate_from_state: Tensor  # U
    candidate_bias: Tensor


class _Round(NamedTuple):
    """The values of one step that its gradient needs."""

    before: Tensor  # h
    heard: Tensor  # a
    gates: Tensor  # z beside r
    kept: Tensor  # r ⊙ h
    candidate: Tensor  # h̃


def _step(states: Tensor, deliver: Delivery, weights: _Gates) -> tuple[Tensor, _Round]:
    """
    z = σ(W_z a + U_z h)        r = σ(W_r a + U_r h)
    h̃ = tanh(W a + U (r ⊙ h))   h ← (1 − z) ⊙ h + z ⊙ h̃

    The reset comes before U, so this is not torch's GRUCell.
    """
    heard = deliver(states)
    gates = torch.addmm(weights.bias, heard, weights.from_messages)
    gates = _add_product(gates, states, weights.from_state).sigmoid_()
    update, reset = torch.split(gates, int(states.shape[1]), dim=1)
    kept = reset * states
    candidate = torch.addmm(weights.candidate_bias, heard, weights.candidate_from_messages)
    candidate = _tanh(_add_product(candidate, kept, weights.candidate_from_state))
    if _in_place():
        after = torch.lerp(states, candidate, update)
    else:
        after = states + update * (candidate - states)
    return after, _Round(states, heard, gates, kept, candidate)


def _in_place() -> bool:
    recorded = torch.is_grad_enabled() or torch.onnx.is_in_onnx_export()
    return not recorded and not torch.is_autocast_enabled("cpu") and not torch.is_autocast_enabled()


def _add_product(total: Tensor, left: Tensor, right: Tensor) -> Tensor:
    return total.addmm_(left, right) if _in_place() else torch.addmm(total, left, right)


def _tanh(values: Tensor) -> Tensor:
    # torch's sigmoid is four times as fast as its tanh on x86.
    return values.mul_(2).sigmoid_().mul_(2).sub_(1) if _in_place() else values.tanh()


class _Unrolled(torch.autograd.Function):
    """All the steps, with backpropagation through time written out.

    It adds gradients in place and keeps no messages, which autograd cannot do.
    """

    @staticmethod
    def forward(
        context: Any, steps: int, deliver: Delivery, states: Tensor, *trained: Tensor
    ) -> Tensor:
        context.deliver, context.weights, context.rounds = deliver, _Gates(*trained[:6]), []
        for _ in range(steps):
            states, values = _step(states, deliver, context.weights)
            context.rounds.append(values)
        return states

    @staticmethod
    @torch.autograd.function.once_differentiable
    def backward(context: Any, d_state: Tensor) -> tuple[Tensor | None, ...]:
        deliver: Delivery = context.deliver
        weights: _Gates = context.weights
        nodes, width = d_state.shape
        d_weights = _Gates(*map(torch.zeros_like, weights))
        d_blocks = [torch.zeros_like(run.weights) for run in deliver.runs]
        d_biases = torch.zeros_like(deliver.biases)
        d_inlets = torch.zeros_like(d_biases)  # the last row stays 0, which silences padding
        d_heard = d_inlets[:-1].view(nodes, -1)
        d_gates = d_state.new_empty(nodes, 2 * width)
        d_update, d_reset = torch.split(d_gates, width, dim=1)
        backwards = [run.weights.transpose(1, 2).contiguous() for run in deliver.runs]
        d_state, d_candidate, d_kept = d_state.clone(), *d_state.new_empty(2, nodes, width)
        ones = d_state.new_ones(nodes)

        while context.rounds:
            before, heard, gates, kept, candidate = context.rounds.pop()
            update, reset = gates.split(width, dim=1)
            torch.sub(candidate, before, out=d_update).mul_(d_state)
            torch.mul(d_state, update, out=d_candidate)
            d_state -= d_candidate
            torch.ops.aten.tanh_backward(d_candidate, candidate, grad_input=d_candidate)
            torch.mm(d_candidate, weights.candidate_from_state.T, out=d_kept)
            torch.mul(d_kept, before, out=d_reset)
            d_state.addcmul_(d_kept, reset)
            torch.ops.aten.sigmoid_backward(d_gates, gates, grad_input=d_gates)
            d_state.addmm_(d_gates, weights.from_state.T)
            torch.mm(d_gates, weights.from_messages.T, out=d_heard)
            d_heard.addmm_(d_candidate, weights.candidate_from_messages.T)

            d_weights.from_messages.addmm_(heard.T, d_gates)
            d_weights.from_state.addmm_(before.T, d_gates)
            d_weights.bias.addmv_(d_gates.T, ones)
            d_weights.candidate_from_messages.addmm_(heard.T, d_candidate)
            d_weights.candidate_from_state.addmm_(kept.T, d_candidate)
            d_weights.candidate_bias.addmv_(d_candidate.T, ones)

            d_biases += d_inlets
            for run, d_block, backward in zip(deliver.runs, d_blocks, backwards, strict=True):
                d_messages = run.scaled(take_rows(d_inlets, run.receivers))
                d_block.baddbmm_(take_rows(before, run.senders).transpose(1, 2), d_messages)
                add_rows(d_state, run.senders, torch.bmm(d_messages, backward))
        return None, None, d_state, *d_weights, d_biases, *d_blocks


def _matrix(rows: int, columns: int) -> nn.Parameter:
    return nn.Parameter(torch.randn(rows, columns) / rows**0.5)


class GatedPropagation(nn.Module):
    """A fixed number of gated steps, all with the same weights."""

    def __init__(self, config: Config, steps: int) -> None:
        super().__init__()
        self.steps = steps
        width, incoming = config.width, config.inlets * config.width
        self.messages = Messages(config)
        self.gates_from_messages = _matrix(incoming, 2 * width)
        self.gates_from_state = _matrix(width, 2 * width)
        self.gate_bias = nn.Parameter(torch.zeros(2 * width))
        self.candidate_from_messages = _matrix(incoming, width)
        self.candidate_from_state = _matrix(width, width)
        self.candidate_bias = nn.Parameter(torch.zeros(width))

    def forward(self, states: Tensor, routes: Tensors) -> Tensor:
        deliver = self.messages.along(routes, states.shape[0])
        weights = _Gates(*self.parameters(recurse=False))
        mixed = torch.is_autocast_enabled(states.device.type)
        if torch.is_grad_enabled() and self.steps and not mixed:
            trained = *weights, deliver.biases, *(run.weights for run in deliver.runs)
            unrolled: Tensor = _Unrolled.apply(self.steps, deliver, states, *trained)  # type: ignore[no-untyped-call]
            return unrolled
        for _ in range(self.steps):
            states, _values = _step(states, deliver, weights)
        return states
