"""The propagation of the original GNN (Scarselli et al.): a contraction run to its fixed point."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from ggsnn.config import Config
from ggsnn.nn.messages import Messages, Tensors, add_rows, take_rows

CONTRACTION = 0.9  # the penalty starts where the Jacobian's 1-norm passes this


class FixedPointPropagation(nn.Module):
    """The h that solves h_v = tanh(l_v + Σ (A_t h_u + b_t)), where l_v is the node's input.

    Gradients are Almeida-Pineda's: they need the fixed point alone, and none of the iterates.
    """

    def __init__(self, config: Config, steps: int) -> None:
        super().__init__()
        self.steps = steps
        self.messages = Messages(config)
        with torch.no_grad():
            self.messages.weight.div_(4 * config.width**0.5)  # start as a contraction

    def forward(self, inputs: Tensor, routes: Tensors) -> Tensor:
        send = self.messages.along(routes, inputs.shape[0])
        inlets, width = self.messages.inlets, self.messages.width

        def transition(states: Tensor) -> Tensor:
            return torch.tanh(inputs + send(states).view(-1, inlets, width).sum(dim=1))

        with torch.no_grad():
            fixed = self._settle(transition, torch.zeros_like(inputs))
        if not torch.is_grad_enabled():
            return fixed

        # The loss's gradient g at the fixed point becomes the z that solves z = Jᵀz + g, and
        # then flows back through one transition.
        probe = fixed.clone().requires_grad_()
        image = transition(probe)

        def adjoint(gradient: Tensor) -> Tensor:
            return self._settle(
                lambda z: torch.autograd.grad(image, probe, z, retain_graph=True)[0] + gradient,
                gradient,
            )

        states = transition(fixed)
        states.register_hook(adjoint)  # type: ignore[no-untyped-call]
        return states

    def _settle(self, transition: Callable[[Tensor], Tensor], values: Tensor) -> Tensor:
        exporting = torch.onnx.is_in_onnx_export()  # a trace would keep the example's count
        tolerance = 16 * torch.finfo(values.dtype).eps
        for _ in range(self.steps):
            previous, values = values, transition(values)
            if not exporting and (values - previous).abs().max() <= tolerance * values.abs().max():
                break
        return values

    def penalty(self, states: Tensor, routes: Tensors) -> Tensor:
        """By how much the Jacobian's columns at `states` exceed a contraction, summed a node."""
        slopes = (1 - states.detach() ** 2).repeat_interleave(self.messages.inlets, dim=0)
        slopes = nn.functional.pad(slopes, (0, 0, 0, 1))  # padding's spare inlet
        weight = take_rows(self.messages.weight.abs(), routes["block_types"])
        pull = take_rows(slopes, routes["receivers"]) @ weight.transpose(1, 2)
        if "scales" in routes:
            pull = pull * routes["scales"]
        columns = add_rows(torch.zeros_like(states), routes["senders"], pull)
        return torch.relu(columns - CONTRACTION).sum(dim=1).mean()
