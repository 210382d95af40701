"""Generated programs run, and the heap that they leave has the shapes that they claim."""

import weakref
from collections import deque

import networkx as nx
import pytest

from corpora.generator import families, generate
from corpora.generator.scramble import scramble_files
from heapgnn.report.records import Shape

MODULES = ("__main__", "program", "nodes")


def fields(obj):
    if type(obj) is list:
        return {str(index): item for index, item in enumerate(obj)}
    if type(obj).__module__ not in MODULES:
        return {}
    slots = [name for cls in type(obj).__mro__ for name in vars(cls) if name != "__weakref__"]
    slots = [n for n in slots if type(getattr(type(obj), n)).__name__ == "member_descriptor"]
    stored = {name: getattr(obj, name) for name in slots} | getattr(obj, "__dict__", {})
    return {"__" + n.split("__")[1] if "__" in n else n: value for n, value in stored.items()}


def inside(obj):
    if isinstance(obj, weakref.ref):
        return [obj()]
    if isinstance(obj, dict):
        return [*obj, *obj.values()]
    return list(obj if isinstance(obj, tuple | set | deque) else fields(obj).values())


def reach(starts, stop=lambda obj: False):
    seen, pending = {}, list(starts)
    while pending:
        if id(obj := pending.pop()) not in seen:
            seen[id(obj)] = obj
            pending += [] if stop(obj) else inside(obj)
    return list(seen.values())


def link_graphs(heap, label):
    """The edges among the label's nodes, one graph for each field that has any."""

    def is_node(obj):
        if label.node_type == "list":
            cell = type(obj) is list and len(obj) in (2, 3)
            return cell and all(x is None or type(x) in (list, int, str) for x in obj)
        return any(cls.__qualname__ == label.node_type for cls in type(obj).__mro__)

    graphs = {}
    for node in filter(is_node, heap):
        for name, value in fields(node).items():
            for target in filter(is_node, reach([value], is_node)):
                graphs.setdefault(name, nx.DiGraph()).add_edge(id(node), id(target))
    return graphs


def fits(shape, forward, back):
    if shape == Shape.PARENT_TREE:
        back.remove_edges_from(list(nx.selfloop_edges(back)))
        return nx.is_branching(back.reverse()) and max(d for _, d in back.in_degree) > 1
    if shape == Shape.BINARY_TREE:  # The shared NIL of a red-black tree counts as null.
        forward.remove_nodes_from([n for n, d in forward.in_degree if d > 2])
    if shape == Shape.TREE and back and not set(forward.reverse().edges) <= set(back.edges):
        return nx.is_branching(forward) and nx.is_branching(back.reverse())  # Sibling links.
    if back and shape != Shape.SKIP_LIST and set(back.edges) != set(forward.reverse().edges):
        return False
    degrees = {degree for _, degree in forward.out_degree}
    acyclic, unshared = nx.is_directed_acyclic_graph(forward), nx.is_branching(forward)
    return {
        Shape.LIST: unshared and degrees == {0, 1},
        Shape.DOUBLY_LINKED_LIST: unshared and degrees == {0, 1},
        Shape.CIRCULAR_LIST: degrees == {1} and nx.is_strongly_connected(forward),
        Shape.CIRCULAR_DOUBLY_LINKED_LIST: degrees == {1} and nx.is_strongly_connected(forward),
        Shape.BINARY_TREE: unshared and max(degrees) <= 2,
        Shape.TREE: unshared and max(degrees) > 1,
        Shape.SKIP_LIST: acyclic and not unshared,
        Shape.DAG: acyclic and not unshared,
        Shape.GRAPH: not acyclic and max(degrees) > 1,
    }[shape]


def assert_built(roots, labels):
    heap = reach(root for root in roots if type(root) is not dict or "__name__" not in root)
    every = [label for group in labels.values() for label in group]
    for label in every:
        graphs = link_graphs(heap, label)
        assert label.links | label.back_links <= set(graphs), label
        forward, back = (
            nx.compose_all([nx.DiGraph(), *(graphs[name] for name in names)])
            for names in (label.links, label.back_links)
        )
        if sum(o.node_type == label.node_type and o.links == label.links for o in every) > 1:
            # Holders of different shapes share a node class: one of them must have this shape.
            parts = nx.weakly_connected_components(forward)
            assert any(fits(label.shape, forward.subgraph(p), back) for p in parts), label
        else:
            assert fits(label.shape, forward, back), label


@pytest.mark.parametrize("family", families())
def test_each_family_builds_its_structures(family, run):
    start = 3 * families().index(family)
    for seed in range(start, start + 3):
        program = generate(seed, [family])
        assert any(program.labels.values()) != family.startswith("none/")
        assert_built(run(program.files, program.entry), program.labels)


@pytest.mark.parametrize("seed", range(1000, 1030))
def test_a_scrambled_mixture_builds_its_mapped_structures(seed, run):
    program = generate(seed)
    files, labels = scramble_files(program.files, program.labels, seed)
    assert_built(run(files, program.entry), labels)


def test_a_seed_decides_the_program():
    assert generate(7) == generate(7) != generate(8)


def test_every_shape_has_several_algorithms():
    groups = [family.partition("/")[0] for family in families()]
    assert all(groups.count(shape) >= 2 for shape in Shape)


def test_written_files_carry_their_labels(tmp_path):
    program = generate(3, ["binary-tree/avl"])
    files = program.write(tmp_path)
    assert {file.path.name: file.path.read_text() for file in files} == program.files
    assert {label.shape for file in files for label in file.labels} == {Shape.BINARY_TREE}
