"""The gated propagation of Li et al."""

import torch
from torch import Tensor, nn

from ggsnn.config import Config
from ggsnn.nn.messages import Messages, Tensors


def _matrix(rows: int, columns: int) -> nn.Parameter:
    return nn.Parameter(torch.randn(rows, columns) / rows**0.5)


def _tanh(values: Tensor) -> Tensor:
    if torch.onnx.is_in_onnx_export():
        return values.tanh()
    # torch's sigmoid is four times as fast as its tanh on x86.
    return torch.sigmoid(values * 2) * 2 - 1


class GatedPropagation(nn.Module):
    """`steps` rounds, with the same weights, of

        z = σ(W_z a + U_z h)        r = σ(W_r a + U_r h)
        h̃ = tanh(W a + U (r ⊙ h))   h ← (1 − z) ⊙ h + z ⊙ h̃

    The reset comes before U, so this is not torch's GRUCell.
    """

    def __init__(self, config: Config, steps: int) -> None:
        super().__init__()
        self.steps = steps
        width, incoming = config.width, config.inlets * config.width
        self.messages = Messages(config)
        self.gates_from_messages = _matrix(incoming, 2 * width)  # W_z beside W_r
        self.gates_from_state = _matrix(width, 2 * width)  # U_z beside U_r
        self.gate_bias = nn.Parameter(torch.zeros(2 * width))
        self.candidate_from_messages = _matrix(incoming, width)  # W
        self.candidate_from_state = _matrix(width, width)  # U
        self.candidate_bias = nn.Parameter(torch.zeros(width))

    def forward(self, states: Tensor, routes: Tensors) -> Tensor:
        send = self.messages.along(routes)
        for _ in range(self.steps):
            heard = send(states)
            gates = torch.addmm(self.gate_bias, heard, self.gates_from_messages)
            gates = torch.addmm(gates, states, self.gates_from_state).sigmoid_()
            update, reset = gates.split(self.messages.width, dim=1)
            candidate = torch.addmm(self.candidate_bias, heard, self.candidate_from_messages)
            candidate = _tanh(torch.addmm(candidate, reset * states, self.candidate_from_state))
            states = states + update * (candidate - states)
        return states
