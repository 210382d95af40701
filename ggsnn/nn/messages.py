"""Messages along typed edges, and the sums that gather them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from ggsnn.config import Config

Tensors = Mapping[str, Tensor]


class _ExportedSum(torch.autograd.Function):
    """The exporter would turn `index_add` into ScatterElements, which adds number by number."""

    @staticmethod
    def forward(_context: Any, totals: Tensor, rows: Tensor, values: Tensor) -> Tensor:
        return totals.index_put((rows[..., 0],), values, accumulate=True)

    @staticmethod
    def symbolic(graph: Any, totals: Any, rows: Any, values: Any) -> Any:
        summed = graph.op("ScatterND", totals, rows, values, reduction_s="add")
        return summed.setType(totals.type())


def add_rows(totals: Tensor, rows: Tensor, values: Tensor) -> Tensor:
    """A copy of `totals` [N, D], with each of `values` [..., D] added at its `rows` [...]."""
    if torch.onnx.is_in_onnx_export():
        exported: Tensor = _ExportedSum.apply(totals, rows.unsqueeze(-1), values)  # type: ignore[no-untyped-call]
        return exported
    return totals.index_add(0, rows.view(-1), values.reshape(-1, totals.shape[1]).to(totals.dtype))


def take_rows(values: Tensor, rows: Tensor) -> Tensor:
    """`values[rows]`, whose gradient is several times faster through `index_select`."""
    if torch.onnx.is_in_onnx_export():
        return values[rows]
    return values.index_select(0, rows.view(-1)).view(*rows.shape, *values.shape[1:])


class Delivery(NamedTuple):
    """The map from states to summed messages on one batch, laid out as `ggsnn.batch` routes it."""

    senders: Tensor  # [blocks, block]
    receivers: Tensor  # [blocks, block]
    scales: Tensor | None  # [blocks, block, 1]
    inlets: int
    weights: Tensor  # [blocks, D, D]
    biases: Tensor  # [N * inlets + 1, D], summed once since they are the same at every step

    def __call__(self, states: Tensor) -> Tensor:
        """[N, D] to [N, inlets * D]"""
        messages = torch.bmm(take_rows(states, self.senders), self.weights)
        if self.scales is not None:
            messages = messages.mul_(self.scales)
        summed = add_rows(self.biases, self.receivers, messages)[:-1]
        return summed if self.inlets == 1 else summed.view(-1, self.inlets * int(states.shape[1]))


class Messages(nn.Module):
    """a_v = Σ (A_t h_u + b_t) over the edges u → v, with t the edge's type and direction."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.inlets, self.width = config.inlets, config.width
        types = 2 * config.edge_types
        self.weight = nn.Parameter(torch.randn(types, self.width, self.width) / self.width**0.5)
        self.bias = nn.Parameter(torch.zeros(types, 1, self.width))

    def along(self, routes: Tensors, nodes: int) -> Delivery:
        types, receivers, scales = routes["block_types"], routes["receivers"], routes.get("scales")
        biases = take_rows(self.bias, types).expand(-1, receivers.shape[1], -1)
        nothing = self.bias.new_zeros(nodes * self.inlets + 1, self.width)
        summed = add_rows(nothing, receivers, biases if scales is None else biases * scales)
        weights = take_rows(self.weight, types)
        return Delivery(routes["senders"], receivers, scales, self.inlets, weights, summed)
