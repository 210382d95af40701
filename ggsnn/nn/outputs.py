"""The output models. Each reads the final states beside the annotations, [h_v, x_v]."""

import torch
from torch import Tensor, nn

from ggsnn.nn.messages import add_rows, take_rows


def node_output(features: int, hidden: int, classes: int) -> nn.Module:
    """o_v = g(h_v, x_v)"""
    if not hidden:
        return nn.Linear(features, classes)
    return nn.Sequential(nn.Linear(features, hidden), nn.Tanh(), nn.Linear(hidden, classes))


def annotation_output(width: int, annotations: int) -> nn.Module:
    """The logits of x_v(k+1) = σ(j(h_v, x_v(k)))."""
    output = nn.Linear(width + annotations, annotations)
    # Start by keeping each annotation, or the question's marks would be lost after one step.
    with torch.no_grad():
        output.weight[:, width:].add_(4 * torch.eye(annotations))
        output.bias.fill_(-2)
    return output


class Pointer(nn.Module):
    """p_v = h_v ⊙ q + r, with q and r linear in the summed states of the marked nodes."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.width = width
        self.query = nn.Linear(width, 2 * width)

    def forward(self, features: Tensor, graph_of: Tensor, graphs: int) -> Tensor:
        states, marks = features[:, : self.width], features[:, self.width : self.width + 1]
        marked = add_rows(features.new_zeros(graphs, self.width), graph_of, states * marks)
        scale, shift = self.query(marked).split(self.width, dim=1)
        return states * take_rows(scale, graph_of) + take_rows(shift, graph_of)


class GraphOutput(nn.Module):
    """Class scores from h_G = tanh(Σ_v σ(i(h_v, x_v)) ⊙ tanh(j(h_v, x_v)))."""

    def __init__(self, features: int, width: int, classes: int) -> None:
        super().__init__()
        self.attention = nn.Linear(features, width)
        self.content = nn.Linear(features, width)
        self.scores = nn.Linear(width, classes)
        # With every gate half open, the sum over a large graph would saturate the tanh.
        nn.init.constant_(self.attention.bias, -2.0)

    def forward(self, features: Tensor, graph_of: Tensor, graphs: int) -> Tensor:
        gated = torch.sigmoid(self.attention(features)) * torch.tanh(self.content(features))
        totals = add_rows(features.new_zeros(graphs, self.scores.in_features), graph_of, gated)
        scores: Tensor = self.scores(torch.tanh(totals))
        return scores
