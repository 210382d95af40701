import networkx as nx
import numpy as np
import pytest

from extractors.heap.heap_file import Heap, Scope
from extractors.heap.snapshot import Kind, Snapshot, TypeInfo
from heapgnn.memory.dominance import sharing
from heapgnn.memory.ownership import Instances, ownership
from heapgnn.memory.places import places_of
from heapgnn.memory.steps import Steps
from heapgnn.memory.walk import Graph


@pytest.mark.parametrize("seed", range(40))
def test_retained_bytes_are_those_of_the_dominator_tree(seed):
    random = np.random.default_rng(seed)
    size = int(random.choice([8, 60, 1500]))
    edges = [(random.integers(node), node) for node in range(1, size)]
    edges += random.integers(size, size=(random.integers(size), 2)).tolist()
    sources, targets = np.array(sorted(map(tuple, edges))).T
    sizes = random.integers(1, 100, size)
    snapshot = Snapshot(
        types=(TypeInfo("Thing", "program", Kind.OTHER),),
        fields=tuple(f"field{row}" for row in range(len(edges))),
        type_of=np.zeros(size, np.int32),
        addresses=np.arange(size, dtype=np.uint64),
        sizes=sizes,
        starts=sources.searchsorted(np.arange(size + 1)),
        field_of=np.arange(len(edges), dtype=np.int32),
        target_of=targets.astype(np.int32),
        roots=(),
    )
    heap = Heap(snapshot, (Scope("", "__main__", 0, True, True),), np.zeros(0, np.int64), None)
    graph = Graph(snapshot)
    owners = ownership(heap, graph, Instances.none())
    places = places_of(heap, owners, Instances.none(), Steps(snapshot))
    chosen = random.permutation(np.arange(1, size))[: size // 2]
    shared = sharing(graph, sizes, places, places.of[chosen])
    totals = places.with_descendants(places.sum(sizes))

    peer = nx.DiGraph(np.column_stack([sources, targets]).tolist())
    tree = nx.DiGraph((above, node) for node, above in nx.immediate_dominators(peer, 0).items())
    distances = nx.shortest_path_length(peer, 0)
    for node, place in zip(chosen.tolist(), places.of[chosen].tolist(), strict=True):
        retained = totals[place] - (shared[place].bytes if place in shared else 0)
        assert retained == sizes[[node, *nx.descendants(tree, node)]].sum()
        assert owners.depth[node] == distances[node]
