"""Nodes a second, in training and in inference, beside PyTorch Geometric doing the same work.

Both sides select a node after the same number of typed-edge message steps with a GRU, at the same
width, in float32, on one thread. Needs `pip install -r benchmarks/requirements.txt`.
"""

import argparse
import sysconfig
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch_geometric.data import Batch, Data
from torch_geometric.nn import FastRGCNConv, RGCNConv
from torch_geometric.utils import softmax

from babi.encoding import Encoding
from babi.generators import generate
from babi.tasks import TASKS
from extractors.source.code_graph import code_graph
from extractors.source.project import Project
from extractors.source.schema import CodeEdge, Relation
from ggsnn.config import Config
from ggsnn.decode import decode
from ggsnn.example import Example
from ggsnn.grammar import Choice, Grammar, Prompt
from ggsnn.graph import Graph
from ggsnn.nn.export import export
from ggsnn.nn.model import Ggsnn
from ggsnn.runtime import Runtime

_MARKS = 2
_LARGEST_EDGE_WEIGHTS = 2**27  # FastRGCNConv holds a matrix for every edge


class Workload(NamedTuple):
    graphs: list[Graph]
    width: int
    steps: int
    repeats: int


def _marked(nodes: int, edges: Any) -> Graph:
    return Graph.build(nodes, edges, annotations=np.eye(nodes, _MARKS))


def _stories(count: int) -> list[Graph]:
    problems = Encoding(TASKS["19"], plain=True).problems(generate("19", count, "speed"))
    return [_marked(problem.graph.nodes, problem.graph.edges) for problem in problems]


def stories() -> Workload:
    """A batch of 32 bAbI path-finding stories."""
    return Workload(_stories(32), 32, 5, 200)


def fold() -> Workload:
    """A whole fold of them."""
    return Workload(_stories(1000), 32, 5, 9)


def code() -> Workload:
    """The code graphs of four modules of the standard library."""
    library = Path(sysconfig.get_path("stdlib"))
    types = {kind: number for number, kind in enumerate([*CodeEdge, *Relation])}
    project, graphs = Project(), []
    for name in "bisect", "glob", "queue", "sched":
        graph = code_graph(project, project.load(library / f"{name}.py"))
        graphs.append(
            _marked(len(graph.nodes), [(a, types[kind], b) for a, kind, b in graph.edges])
        )
    # Only the types that occur, or the peer would be charged for passes over no edges.
    used = np.unique(np.concatenate([graph.edges[:, 1] for graph in graphs]))
    for each in graphs:
        each.edges[:, 1] = np.searchsorted(used, each.edges[:, 1])
    return Workload(graphs, 64, 8, 5)


def million() -> Workload:
    """One heap: a doubly linked list through the nodes of a binary tree."""
    nodes = np.arange(1_000_000)
    links = [(nodes[:-1], nodes[1:]), (nodes[1:], nodes[:-1])]
    links += [((children - 1) // 2, children) for children in (nodes[1::2], nodes[2::2])]
    edges = [np.c_[a, np.full_like(a, kind), b] for kind, (a, b) in enumerate(links)]
    return Workload([_marked(len(nodes), np.concatenate(edges))], 32, 4, 1)


class Peer(nn.Module):
    def __init__(self, convolution: Any, config: Config) -> None:
        super().__init__()
        width, self.steps = config.width, config.steps
        self.lift = nn.Linear(_MARKS, width)
        self.messages = convolution(
            width, width, 2 * config.edge_types, aggr="add", root_weight=False
        )
        self.gru = nn.GRUCell(width, width)
        self.score = nn.Linear(width + _MARKS, 1)

    def forward(self, batch: Any) -> Tensor:
        states = self.lift(batch.x)
        for _ in range(self.steps):
            states = self.gru(self.messages(states, batch.edge_index, batch.edge_type), states)
        scores = self.score(torch.cat([states, batch.x], dim=1))[:, 0]
        probabilities: Tensor = softmax(scores, ptr=batch.ptr)
        return probabilities


def _peer_data(graph: Graph, edge_types: int) -> Any:
    source, kind, target = torch.from_numpy(graph.edges).T
    both_ways = torch.stack([torch.cat([source, target]), torch.cat([target, source])])
    types = torch.cat([kind, kind + edge_types])
    return Data(x=torch.from_numpy(graph.annotations), edge_index=both_ways, edge_type=types)


def _one_node(graph: Graph) -> Grammar:
    prompt = Prompt(np.ones((graph.nodes, 1), np.bool_))
    return lambda chosen: None if chosen else prompt


Jobs = dict[str, Callable[[], object]]


def our_jobs(graphs: Sequence[Graph], config: Config) -> Jobs:
    model = Ggsnn(config)
    with tempfile.TemporaryDirectory() as folder:
        export(model, Path(folder, "model.ggsnn"))
        runtime = Runtime(Path(folder, "model.ggsnn"))
    problems = [(graph, _one_node(graph)) for graph in graphs]
    examples = [Example.build(graph, grammar, [Choice(0)]) for graph, grammar in problems]
    return {
        "training": lambda: model(examples).backward(),
        "inference": lambda: decode(runtime, problems),
    }


def peer_jobs(graphs: Sequence[Graph], config: Config, convolution: Any, batched: bool) -> Jobs:
    model = Peer(convolution, config)
    data = [_peer_data(graph, config.edge_types) for graph in graphs]
    ready = Batch.from_data_list(data)

    def predict() -> tuple[Any, Tensor]:
        batch = ready if batched else Batch.from_data_list(data)
        return batch, model(batch)

    def learn() -> None:
        batch, probabilities = predict()
        torch.autograd.backward(-probabilities[batch.ptr[:-1]].log().mean())

    return {"training": learn, "inference": torch.inference_mode()(predict)}


def _seconds(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start


def measure(name: str, workload: Workload) -> None:
    graphs = workload.graphs
    nodes, edges = sum(g.nodes for g in graphs), sum(len(g.edges) for g in graphs)
    config = Config(
        edge_types=1 + max(int(graph.edges[:, 1].max()) for graph in graphs),
        annotation_size=_MARKS,
        width=workload.width,
        steps=workload.steps,
        hidden=0,
    )
    print(
        f"{name}: {nodes:,} nodes, {edges:,} edges of {config.edge_types} types, "
        f"width {config.width}, {config.steps} steps"
    )
    sides = {"ggsnn": our_jobs(graphs, config)}
    fits = 2 * edges * config.width**2 < _LARGEST_EDGE_WEIGHTS
    for convolution in [RGCNConv, FastRGCNConv] if fits else [RGCNConv]:
        sides[convolution.__name__] = peer_jobs(graphs, config, convolution, batched=False)
        if len(graphs) > 1:
            sides[f"{convolution.__name__}, batched beforehand"] = peer_jobs(
                graphs, config, convolution, batched=True
            )
    for phase in "inference", "training":
        # In turns, so that a busy moment falls on all alike. The first turn warms up.
        turns = [
            [_seconds(jobs[phase]) for jobs in sides.values()] for _ in range(workload.repeats + 1)
        ]
        rates = nodes / np.median(turns[1:], axis=0)
        for side, rate in zip(sides, rates, strict=True):
            print(
                f"  {phase:10}{side:34}{rate:>10,.0f} nodes/s  ggsnn is {rates[0] / rate:.1f}×",
                flush=True,
            )


def main() -> None:
    workloads = {each.__name__: each for each in (stories, fold, code, million)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=workloads)
    only = parser.parse_args().only
    torch.set_num_threads(1)
    for name in [only] if only else workloads:
        measure(name, workloads[name]())


if __name__ == "__main__":
    main()
