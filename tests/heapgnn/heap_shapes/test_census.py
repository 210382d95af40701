"""The shipped network, the checker and the census together."""

import pytest

from extractors.heap.wire import snapshot_of
from heapgnn.heap_shapes.census import Census, structures_in
from heapgnn.heap_shapes.checker import Fault, check
from heapgnn.heap_shapes.formula import Atom
from heapgnn.heap_shapes.search import read
from heapgnn.report.records import Shape

DIAMONDS = [(0, 1), (0, 2), (1, 3), (2, 3), (3, 4), (2, 4), (0, 5), (5, 4)]


def named(*states):
    census = Census()
    for state in states:
        census.add(state)
    return [(s.shape, set(s.links), set(s.back_links)) for s in census.structures()]


def state(value):
    return snapshot_of({"value": value})


def ends(make, nodes):
    return make.Holder(zq=nodes[0], vk=nodes[-1])


def members(make, name):
    nodes = [make.Node(**{name: None}) for _ in range(12)]
    for index, node in enumerate(nodes[1:]):
        setattr(node, name, nodes[index // 3])
    return nodes


MEANINGLESS = {
    "list": lambda make: ends(make, make.chain(9, "xw")),
    "circular-list": lambda make: make.Holder(zq=make.chain(9, "xw", ring=True)[0]),
    "doubly-linked-list": lambda make: make.Holder(zq=make.chain(9, "xw", "jb")[0]),
    "circular-doubly-linked-list": lambda make: make.chain(9, "xw", "jb", ring=True)[0],
    "binary-tree": lambda make: make.Holder(zq=make.binary(12, "xw", "uf", "jb")[0]),
    "tree": lambda make: make.adjacency(9, [(n // 3, n + 1) for n in range(8)], "xw")[0],
    "parent-tree": lambda make: members(make, "jb"),
    "skip-list": lambda make: make.Holder(zq=make.towers([4, 1, 2, 1, 3, 1, 1, 2, 4], "xw")[0]),
    "dag": lambda make: make.adjacency(6, DIAMONDS, "xw"),
    "graph": lambda make: make.adjacency(6, [*DIAMONDS, (4, 0)], "xw"),
}


@pytest.mark.parametrize("shape", list(Shape))
def test_each_shape_is_the_first_proposal_under_meaningless_names(make, shape):
    reading = read(make.family(value=MEANINGLESS[shape](make)))
    assert reading.proved == reading.intended
    (verdict,) = reading.proved
    assert verdict.atom.shape is shape
    assert set(verdict.atom.fields) == set(verdict.family.links)
    if shape is not Shape.CIRCULAR_DOUBLY_LINKED_LIST:
        assert set(verdict.atom.back_links) == {"jb"} & set(verdict.family.links)


def test_a_structure_has_its_formula_owners_bytes_and_trace(make):
    big, small = make.chain(300, back="prev"), make.chain(4, back="prev")
    big[7].payload = [0.5] * 10_000
    caches = {
        name: make.Holder(head=nodes[0], tail=nodes[-1], size=len(nodes))
        for name, nodes in (("cache", big), ("spare", small))
    }
    (found,) = structures_in(snapshot_of(caches))
    assert found.formula == "dll(cache.head, cache.tail; next, prev)"
    assert [(each.root, each.nodes) for each in found.owners] == [
        ("cache.head", 300),
        ("spare.head", 4),
    ]
    assert found.nodes == 304
    assert found.owners[0].bytes - 75 * found.owners[1].bytes == pytest.approx(80_000, rel=0.1)
    steps = [(step.node, step.decision) for step in found.sequence]
    assert steps[:2] == [("Holder.head", "root"), (None, "doubly-linked-list")]
    assert {("next", "link"), ("prev", "back link"), ("Holder.tail", "last")} < set(steps)


def test_nested_structures_are_each_listed_and_the_outer_formula_has_the_inner(make):
    bucket, head = make.kind("Bucket"), None
    for _ in range(4):
        head = bucket(next=head, items=make.binary(5)[0])
    inner, outer = structures_in(snapshot_of({"head": head}))
    assert (inner.shape, inner.nodes) == (Shape.BINARY_TREE, 20)
    assert outer.formula == "ls(head, null; next; λn. btree(n.items; left, right))"


def test_a_document_is_a_tree_with_a_sibling_list_named_by_the_common_base():
    from xml.dom import minidom

    document = minidom.parseString("<a>" + "<b>x<c/>y<d/></b>" * 4 + "</a>")
    found = structures_in(snapshot_of({"document": document}))
    assert {(s.node_type, s.shape, s.links, s.back_links) for s in found} == {
        ("Node", Shape.TREE, ("childNodes",), ("parentNode",)),
        ("Node", Shape.DOUBLY_LINKED_LIST, ("nextSibling",), ("previousSibling",)),
    }


def test_a_cross_link_is_no_part_of_the_shape(make):
    nodes = make.chain(9)
    for index, node in enumerate(nodes):
        node.random = nodes[index * index % 7]
    assert named(state(nodes[0])) == [(Shape.LIST, {"next"}, set())]


def test_nested_data_is_no_structure():
    cube = [[[0] * 3 for _ in range(3)] for _ in range(3)]
    assert named(state(cube)) == []


def test_the_network_reads_the_intended_shape_and_the_checker_refuses_it(make):
    nodes = make.chain(10, back="prev")
    nodes[6].prev = nodes[4]
    reading = read(make.family(value=make.Holder(head=nodes[0], tail=nodes[-1])))
    (intended,) = reading.intended
    assert intended.atom.shape is Shape.DOUBLY_LINKED_LIST
    assert [violation.fault for violation in intended.violations()] == [Fault.BACK_LINK]
    assert reading.is_damaged
    assert reading.proved
    assert all(verdict.holds for verdict in reading.proved)


def test_a_cycle_beyond_what_the_network_sees_is_never_called_acyclic(make):
    nodes = make.adjacency(2000, [(n, n + step) for n in range(1998) for step in (1, 2)])
    nodes[1999].out.append(nodes[1990])
    reading = read(make.family(root=nodes[0]))
    assert [verdict.atom.shape for verdict in reading.proved] == [Shape.GRAPH]


def test_a_ring_under_construction_is_still_a_ring(make):
    growing = [state(make.chain(count)[0]) for count in range(2, 9)]
    closed = state(make.chain(8, ring=True)[0])
    assert named(*growing, closed) == [(Shape.CIRCULAR_LIST, {"next"}, set())]


def test_one_state_with_sharing_makes_a_dag_of_larger_trees(make):
    tree = make.adjacency(30, [(n // 2, n + 1) for n in range(29)])
    assert named(state(tree), state(make.adjacency(6, DIAMONDS))) == [(Shape.DAG, {"out"}, set())]


def test_a_list_tied_in_a_knot_on_purpose_is_still_a_list(make):
    nodes = make.chain(8)
    sound = state(nodes[0])
    nodes[-1].next = nodes[3]
    assert named(sound, state(nodes[0])) == [(Shape.LIST, {"next"}, set())]
    (alone,) = structures_in(state(nodes[0]))
    assert (alone.shape, alone.formula) == ("list", "∃t. ls(value, t; next) * ls(t, t; next)")


def test_tiny_early_states_do_not_mislead(make):
    early = [state(make.binary(2, parent="parent")[0]) for _ in range(10)]
    grown = state(make.binary(7, parent="parent")[0])
    assert named(*early, grown) == [(Shape.BINARY_TREE, {"left", "right"}, {"parent"})]


def test_one_node_class_is_a_list_under_one_holder_and_a_ring_under_another(make):
    stack = make.kind("Stack")(top=make.chain(6)[0])
    ring = make.kind("Ring")(head=make.chain(5, ring=True)[0])
    assert [shape for shape, *_ in named(state(stack), state(ring))] == ["list", "circular-list"]


def test_a_syntax_tree_has_the_child_fields_of_every_state(make):
    expression = make.kind("Expression")
    binary, unary, number = (make.kind(name, expression) for name in ("Add", "Neg", "Num"))

    def total(depth):
        return binary(left=total(depth - 1), right=total(depth - 1)) if depth else number(value=1)

    negated = binary(left=unary(operand=total(1)), right=number(value=2))
    census = Census()
    census.add(state(total(3)))
    census.add(state(negated))
    (found,) = census.structures()
    assert (found.node_type, found.shape) == ("Expression", Shape.TREE)
    assert (set(found.links), found.nodes) == ({"left", "right", "operand"}, 15)


def test_a_structure_that_never_held_is_listed_as_a_finding_says_it_was_meant(make):
    nodes = make.chain(6)
    for node in nodes:
        node.prev = None
    family = make.family(value=nodes[0])
    census = Census()
    census.add(family.snapshot)
    assert [found.shape for found in census.structures()] == [Shape.LIST]
    census.insist(check(Atom(Shape.DOUBLY_LINKED_LIST, ("next",), ("prev",)), family))
    assert [(s.shape, s.broken) for s in census.structures()] == [(Shape.DOUBLY_LINKED_LIST, True)]
