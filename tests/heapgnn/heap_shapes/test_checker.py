import random

import networkx as nx
import pytest

from extractors.heap.links import Slot
from heapgnn.heap_shapes.checker import Fault, check
from heapgnn.heap_shapes.formula import Atom, Formula
from heapgnn.heap_shapes.strictness import is_proof, stricter
from heapgnn.report.records import Shape

HEAD, TAIL = Slot("Holder", "head"), Slot("Holder", "tail")
DLL = Atom(Shape.DOUBLY_LINKED_LIST, ("next",), ("prev",), HEAD, TAIL)
BTREE = Atom(Shape.BINARY_TREE, ("left", "right"))


def faults(atom, family, *objects):
    """Each violation, with objects as their positions among `objects`."""
    place = {id(each): index for index, each in enumerate(objects)}

    def named(number):
        return None if number < 0 else place[int(family.snapshot.addresses[number])]

    return [
        (fault, named(subject), field, named(found), named(expected))
        for fault, subject, field, found, expected in check(atom, family).violations()
    ]


def test_a_proof_lists_each_holders_nodes_in_order(make):
    lists = [make.chain(count, back="prev") for count in (3, 5)]
    family = make.family(both=[make.Holder(head=nodes[0], tail=nodes[-1]) for nodes in lists])
    verdict = check(DLL, family)
    assert verdict.holds
    addresses = [family.snapshot.addresses[each.objects].tolist() for each in verdict.instances]
    assert addresses == [list(map(id, nodes)) for nodes in lists]


def test_a_head_that_still_points_back_at_the_removed_node(make):
    nodes = make.chain(4, back="prev")
    family = make.family(holder=make.Holder(head=nodes[1], tail=nodes[3]))
    assert faults(DLL, family, *nodes) == [(Fault.BACK_LINK, 1, "prev", 0, None)]


def test_a_stale_tail(make):
    nodes = make.chain(4, back="prev")
    nodes[2].next = None
    holder = make.Holder(head=nodes[0], tail=nodes[3])
    assert faults(DLL, make.family(holder=holder), *nodes, holder) == [
        (Fault.POINTER, 4, "tail", 3, 2)
    ]


def test_a_cycle_and_an_open_ring(make):
    nodes = make.chain(5)
    ring = Atom(Shape.CIRCULAR_LIST, ("next",))
    assert faults(ring, make.family(a=nodes[0]), *nodes) == [(Fault.OPEN_RING, 4, "next", None, 0)]
    nodes[4].next = nodes[2]
    lasso = make.family(a=nodes[0])
    assert faults(ring, lasso, *nodes) == [(Fault.OPEN_RING, 4, "next", 2, 0)]
    assert faults(Atom(Shape.LIST, ("next",)), lasso, *nodes) == [(Fault.CYCLE, 4, "next", 2, None)]


def test_sharing_is_a_fault_within_a_tree_but_not_between_versions(make):
    nodes = make.binary(7)
    version = make.Node(left=nodes[1], right=None)
    assert check(BTREE, make.family(old=nodes[0], new=version)).holds
    nodes[6].left = nodes[1]
    assert faults(BTREE, make.family(root=nodes[0]), *nodes) == [(Fault.SHARED, 6, "left", 1, 0)]


def test_a_root_may_be_its_own_parent_and_no_other_node_may(make):
    nodes = make.binary(5, parent="parent")
    atom = Atom(Shape.BINARY_TREE, ("left", "right"), ("parent",))
    nodes[0].parent = nodes[0]
    assert check(atom, make.family(root=nodes[0])).holds
    assert check(Atom(Shape.PARENT_TREE, (), ("parent",)), make.family(root=nodes[0])).holds
    nodes[3].parent = nodes[3]
    assert faults(atom, make.family(root=nodes[0]), *nodes) == [
        (Fault.BACK_LINK, 3, "parent", 3, 1)
    ]


def test_siblings_share_a_parent_in_a_tree_but_not_in_a_binary_tree(make):
    root, a, b, c = (make.Node(child=None, sibling=None, parent=None) for _ in range(4))
    root.child, a.sibling, b.child = a, b, c
    a.parent, b.parent, c.parent = root, root, b
    fields = ("child", "sibling"), ("parent",)
    assert check(Atom(Shape.TREE, *fields), make.family(root=root)).holds
    assert not check(Atom(Shape.BINARY_TREE, *fields), make.family(root=root)).holds


def test_two_back_links_may_invert_a_dags_link_between_them(make):
    mother, father, child = (make.Node(children=[], mother=None, father=None) for _ in range(3))
    mother.children, father.children = [child], [child]
    child.mother, child.father = mother, father
    atom = Atom(Shape.DAG, ("children",), ("mother", "father"))
    assert check(atom, make.family(child=child)).holds
    father.children = []
    found = faults(atom, make.family(child=child), child, father)
    assert found == [(Fault.BACK_LINK, 0, "father", 1, None)]


def test_a_skip_lists_level_may_not_jump_to_a_node_that_is_too_short(make):
    nodes = make.towers([3, 1, 2, 1, 3, 1])
    atom = Atom(Shape.SKIP_LIST, ("forward",))
    assert check(atom, make.family(head=nodes[0])).holds
    nodes[0].forward[2] = nodes[3]
    assert faults(atom, make.family(head=nodes[0]), *nodes) == [
        (Fault.LEVELS, 0, "forward", 3, None)
    ]


def test_the_levels_of_a_skip_list_grid_keep_one_order(make):
    upper, lower = make.chain(3), make.chain(5)
    for node, below in zip(upper + lower, [lower[0], lower[2], lower[4], *[None] * 5], strict=True):
        node.down = below
    atom = Atom(Shape.SKIP_LIST, ("next", "down"))
    assert check(atom, make.family(head=upper[0])).holds
    upper[1].down, upper[2].down = lower[4], lower[2]
    assert not check(atom, make.family(head=upper[0])).holds


def test_a_segment_stops_short_of_its_end(make):
    nodes = make.chain(5)
    family = make.family(lst=nodes[0], curr=nodes[3])
    lst, curr = Slot(None, "lst"), Slot(None, "curr")
    segment = Atom(Shape.LIST, ("next",), root=lst, end=curr)
    assert (check(segment, family).holds, check(segment, family).size) == (True, 3)
    assert not check(Atom(Shape.LIST, ("next",), root=curr, end=lst), family).holds
    rest = Atom(Shape.LIST, ("next",), root=curr)
    assert str(Formula((segment, rest))) == "ls(lst, curr; next) * ls(curr, null; next)"


@pytest.mark.parametrize("seed", range(150))
def test_random_graphs_agree_with_networkx(make, seed):
    rng = random.Random(seed)
    count = rng.randint(3, 8)
    edges = {(0, 1), *(tuple(rng.sample(range(count), 2)) for _ in range(rng.randint(1, count)))}
    family = make.family(nodes=make.adjacency(count, edges, back="into"))
    graph = nx.DiGraph(list(edges))
    acyclic = nx.is_directed_acyclic_graph(graph)
    one_path_each = acyclic and all(
        len(list(nx.all_simple_paths(graph, a, b))) <= 1 for a in graph for b in graph
    )
    for shape, expected in (Shape.GRAPH, True), (Shape.DAG, acyclic), (Shape.TREE, one_path_each):
        assert check(Atom(shape, ("out",), ("into",)), family).holds == expected


def test_an_atom_is_refused_where_a_stricter_one_holds(make):
    tree = make.family(nodes=make.adjacency(4, [(0, 1), (0, 2), (2, 3)]))
    diamond = make.family(nodes=make.adjacency(4, [(0, 1), (0, 2), (1, 3), (2, 3)]))
    dag = Atom(Shape.DAG, ("out",))
    assert stricter(check(dag, tree)).atom.shape is Shape.TREE
    assert is_proof(check(dag, diamond))
    assert not is_proof(check(Atom(Shape.GRAPH, ("out",)), diamond))
    doubly = make.family(head=make.chain(4, back="prev")[0])
    assert stricter(check(Atom(Shape.LIST, ("next",)), doubly)).atom.back_links == ("prev",)


def test_a_cycle_at_the_far_end_of_a_long_list_is_found(make):
    nodes = make.chain(30_000)
    nodes[-1].next = nodes[-3]
    found = faults(Atom(Shape.LIST, ("next",)), make.family(head=nodes[0]), *nodes)
    assert found == [(Fault.CYCLE, 29_999, "next", 29_997, None)]
