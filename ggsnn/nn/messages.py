"""Messages along typed edges, and the sums that gather them."""

from collections.abc import Callable, Mapping
from typing import Any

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


def sum_rows(values: Tensor, rows: Tensor, count: int) -> Tensor:
    """Add each of `values` [..., D] into its row, named by `rows` [...], of a [count, D] result."""
    width = int(values.shape[-1])
    totals = values.new_zeros(count, width)
    if torch.onnx.is_in_onnx_export():
        exported: Tensor = _ExportedSum.apply(totals, rows.unsqueeze(-1), values)  # type: ignore[no-untyped-call]
        return exported
    return totals.index_add_(0, rows.view(-1), values.view(-1, width))


def take_rows(values: Tensor, rows: Tensor) -> Tensor:
    """`values[rows]`, whose gradient is several times faster through `index_select`."""
    if torch.onnx.is_in_onnx_export():
        return values[rows]
    return values.index_select(0, rows.view(-1)).view(*rows.shape, *values.shape[1:])


class Messages(nn.Module):
    """a_v = Σ (A_t h_u + b_t) over the edges u → v, with t the edge's type and direction."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.inlets, self.width = config.inlets, config.width
        types = 2 * config.edge_types
        self.weight = nn.Parameter(torch.randn(types, self.width, self.width) / self.width**0.5)
        self.bias = nn.Parameter(torch.zeros(types, 1, self.width))

    def along(self, routes: Tensors) -> Callable[[Tensor], Tensor]:
        """The map from states [N, D] to summed messages [N, inlets * D] on one batch."""
        weight = take_rows(self.weight, routes["block_types"])  # [blocks, D, D]
        bias = take_rows(self.bias, routes["block_types"])  # [blocks, 1, D]

        def send(states: Tensor) -> Tensor:
            messages = torch.bmm(take_rows(states, routes["senders"]), weight).add_(bias)
            if "scales" in routes:
                messages = messages.mul_(routes["scales"])
            summed = sum_rows(messages, routes["receivers"], states.shape[0] * self.inlets + 1)
            return summed[:-1].view(-1, self.inlets * self.width)

        return send
