"""Messages along typed edges, and the sums that gather them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from ggsnn.config import Config

Tensors = Mapping[str, Tensor]
_RUN_NUMBERS = 2**18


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
    """Add each of `values` [..., D] to `totals` [N, D] at its `rows` [...]. Uses `totals` up."""
    if torch.onnx.is_in_onnx_export():
        exported: Tensor = _ExportedSum.apply(totals, rows.unsqueeze(-1), values)  # type: ignore[no-untyped-call]
        return exported
    return totals.index_add_(0, rows.view(-1), values.reshape(-1, totals.shape[1]).to(totals.dtype))


def take_rows(values: Tensor, rows: Tensor) -> Tensor:
    """`values[rows]`, whose gradient is several times faster through `index_select`."""
    if torch.onnx.is_in_onnx_export():
        return values[rows]
    return values.index_select(0, rows.view(-1)).view(*rows.shape, *values.shape[1:])


class Run(NamedTuple):
    """Some consecutive blocks of messages, laid out as `ggsnn.batch` routes them."""

    senders: Tensor  # [blocks, block]
    receivers: Tensor  # [blocks, block]
    scales: Tensor | None  # [blocks, block, 1]
    weights: Tensor  # [blocks, D, D]

    def scaled(self, messages: Tensor) -> Tensor:
        return messages if self.scales is None else messages * self.scales


class Delivery(NamedTuple):
    """The map from states to summed messages on one batch."""

    runs: list[Run]
    inlets: int
    biases: Tensor  # [N * inlets + 1, D], summed once since they are the same at every step

    def __call__(self, states: Tensor) -> Tensor:
        """[N, D] to [N, inlets * D]"""
        summed = self.biases.clone()
        for run in self.runs:
            messages = torch.bmm(take_rows(states, run.senders), run.weights)
            summed = add_rows(summed, run.receivers, run.scaled(messages))
        summed = summed[:-1]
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
        runs, summed = [], self.bias.new_zeros(nodes * self.inlets + 1, self.width)
        for part in self._parts(routes):
            types = part["block_types"]
            run = Run(
                part["senders"],
                part["receivers"],
                part.get("scales"),
                take_rows(self.weight, types),
            )
            biases = take_rows(self.bias, types).expand(-1, run.receivers.shape[1], -1)
            summed = add_rows(summed, run.receivers, run.scaled(biases))
            runs.append(run)
        return Delivery(runs, self.inlets, summed)

    def _parts(self, routes: Tensors) -> list[Tensors]:
        """On a CPU, few enough messages at a time to stay in the cache and in reused memory."""
        if torch.onnx.is_in_onnx_export() or not self.weight.is_cpu:
            return [routes]
        blocks, block = routes["senders"].shape
        step = max(1, _RUN_NUMBERS // (block * self.width))
        names = routes.keys() & {"block_types", "senders", "receivers", "scales"}
        return [{n: routes[n][i : i + step] for n in names} for i in range(0, blocks, step)]
