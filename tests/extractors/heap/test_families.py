"""The link view of each idiom in which programs write their nodes."""

import weakref
from collections import deque, namedtuple
from itertools import pairwise

import pytest

from extractors.heap.abstraction import abstract
from extractors.heap.families import families
from extractors.heap.links import Slot
from extractors.heap.paths import Paths
from extractors.heap.wire import snapshot_of


class Thing:
    def __init__(self, **attributes):
        vars(self).update(attributes)


def kind(name, *bases):
    """A class of its own, related to no other unless it is given bases."""
    return type(name, bases, {"__init__": Thing.__init__, "__module__": __name__})


Node, Holder, Edge = kind("Node"), kind("Holder"), kind("Edge")
NodeList = type("NodeList", (list,), {"__module__": __name__})
Pair = namedtuple("Pair", "target weight")


def found(**roots):
    return families(snapshot_of(roots))


def edge_counts(family):
    return {name: len(link.sources) for name, link in family.links.items() if len(link.sources)}


def doubly(count):
    nodes = [Node(next=None, prev=None) for _ in range(count)]
    for first, second in pairwise(nodes):
        first.next, second.prev = second, first
    return nodes


@pytest.mark.parametrize(
    "wrap",
    [
        list,
        tuple,
        set,
        deque,
        lambda nodes: [None, *nodes, None],
        lambda nodes: dict(enumerate(nodes)),
        lambda nodes: dict.fromkeys(nodes, 1.5),
        lambda nodes: [(node, 1.5) for node in nodes],
        lambda nodes: [Pair(node, 1.5) for node in nodes],
        lambda nodes: {"a": [(node, 1.5) for node in nodes]},
        lambda nodes: [Edge(target=node) for node in nodes],
        lambda nodes: [weakref.ref(node) for node in nodes],
        NodeList,
        lambda nodes: Holder(items=nodes),
    ],
)
def test_a_link_takes_the_nodes_own_field_name(wrap):
    leaves = [Node(out=wrap([])) for _ in range(3)]
    middle = Node(out=wrap(leaves[1:]))
    root = Node(out=wrap([leaves[0], middle]))
    (family,) = [each for each in found(root=root) if "out" in each.links]
    assert (family.size, edge_counts(family), family.holder) == (5, {"out": 4}, None)
    assert family.links["out"].many


def test_an_edge_object_leads_to_its_other_end_and_is_no_holder():
    a, b, c = (Node(edges=[]) for _ in range(3))
    for start, end in (a, b), (b, c):
        edge = Edge(start=start, end=end)
        start.edges.append(edge)
        end.edges.append(edge)
    (family,) = found(a=a)
    link = family.links["edges"]
    assert sorted(zip(link.sources, link.targets, strict=True)) == [(0, 1), (1, 0), (1, 2), (2, 1)]
    assert family.holder is None


def test_edges_that_know_their_reverse_are_still_edges():
    a, b, c = (Node(edges=[]) for _ in range(3))
    for start, end in (a, b), (b, c):
        there, back = Edge(to=end), Edge(to=start)
        there.twin, back.twin = back, there
        start.edges.append(there)
        end.edges.append(back)
    assert {"edges": 4} in map(edge_counts, found(a=a))


def test_a_tree_class_that_wraps_each_node_is_the_edge():
    tree = kind("Tree")

    def grow(depth):
        return tree(node=Node(left=grow(depth - 1), right=grow(depth - 1)) if depth else None)

    (family,) = found(tree=grow(3))
    assert edge_counts(family) == {"left": 3, "right": 3}


def test_many_children_share_one_weak_reference_to_their_parent():
    root = Node(parent=None, children=[])
    root.children = [Node(parent=weakref.ref(root), children=[]) for _ in range(5)]
    (family,) = found(root=root)
    assert edge_counts(family) == {"parent": 5, "children": 5}
    assert not family.links["parent"].many


def test_a_mangled_link_is_named_as_in_the_source():
    class Cell:
        def __init__(self, rest):
            self.__next = rest

    assert edge_counts(*found(cell=Cell(Cell(None)))) == {"__next": 1}


def test_a_node_that_is_a_container_links_by_its_elements():
    trie = type("Trie", (dict,), {"__module__": __name__})
    assert edge_counts(*found(root=trie(a=trie(b=trie(), c=trie())))) == {"[]": 3}


def test_a_pointer_to_the_holder_and_a_shared_registry_are_no_links():
    nodes = doubly(4)
    holder = Holder(head=nodes[0], everyone=nodes)
    for node in nodes:
        node.owner, node.registry = holder, nodes
    (family,) = found(holder=holder)
    assert edge_counts(family) == {"next": 3, "prev": 3}
    assert family.holder == "Holder"
    assert not family.pointers[Slot("Holder", "head")].many
    assert len(family.pointers[Slot("Holder", "everyone")].nodes) == 4


def test_a_holder_that_is_its_rings_sentinel_is_a_node():
    ring, a, b = Holder(), Node(), Node()
    for first, second in pairwise([ring, a, b, ring]):
        first.next, second.prev = second, first
    (family,) = found(ring=ring)
    assert edge_counts(family) == {"next": 3, "prev": 3}


@pytest.mark.parametrize("scribbled", [False, True])
def test_a_shared_nil_is_null(scribbled):
    nil = Node(left=None, right=None, parent=None)
    root = Node(left=nil, right=nil, parent=nil)
    root.left, root.right = (Node(left=nil, right=nil, parent=root) for _ in range(2))
    nil.parent = root.left if scribbled else None
    (family,) = found(root=root)
    assert (family.size, edge_counts(family)) == (3, {"left": 1, "right": 1, "parent": 2})


def test_a_shared_leaf_and_the_root_of_a_parent_tree_are_no_nil():
    def leaf():
        return Node(left=None, right=None)

    shared = leaf()
    root = Node(left=Node(left=shared, right=shared), right=Node(left=leaf(), right=leaf()))
    assert found(root=root)[0].size == 6
    top = Node(parent=None)
    assert found(members=[Node(parent=top) for _ in range(4)])[0].size == 5


@pytest.mark.parametrize("held", [False, True])
def test_an_unlinked_node_that_still_points_in_is_left_out(held):
    a, b, c, d = doubly(4)
    a.next, c.prev = c, a
    (family,) = found(removed=b, kept=Holder(head=a, tail=d) if held else a)
    assert (family.size, edge_counts(family)) == (3, {"next": 2, "prev": 2})


def test_a_head_that_nothing_points_back_at_stays_where_the_holder_has_it():
    nodes = doubly(4)
    nodes[1].prev = None
    assert found(holder=Holder(head=nodes[0]))[0].size == 4


def test_one_node_class_is_split_by_holder():
    stack = kind("Stack")(top=Node(next=Node(next=None)))
    ring = kind("Ring")(tail=Node(next=Node()))
    ring.tail.next.next = ring.tail
    parts = {family.holder: edge_counts(family) for family in found(stack=stack, ring=ring)}
    assert parts == {"Stack": {"next": 1}, "Ring": {"next": 2}}


def test_a_known_family_is_found_with_no_link_left():
    (before,) = found(holder=Holder(head=doubly(2)[0]))
    emptied = snapshot_of({"holder": Holder(head=None, tail=Node(next=None, prev=None))})
    assert families(emptied) == []
    assert families(emptied, [before.types])[0].size == 1


def test_plain_lists_link_by_position_round_a_shorter_sentinel():
    root = [None, None, None]
    cells = [[None, None, key, key] for key in range(4)]
    for first, second in pairwise([root, *cells, root]):
        first[1], second[0] = second, first
    (family,) = found(root=root, index=cells)
    assert (family.size, edge_counts(family)) == (5, {"0": 5, "1": 5})


def test_towers_of_plain_lists_are_one_link_named_by_the_lowest_level():
    heights = [3, 1, 2, 1, 3, 1]
    towers = [["key", "value", *[None] * height] for height in heights]
    for level in range(3):
        for first, second in pairwise(t for t in towers if len(t) > 2 + level):
            first[2 + level] = second
    (family,) = found(head=towers[0], path=[towers[2], towers[2], towers[0]])
    assert (family.size, edge_counts(family)) == (6, {"2": 8})
    assert sorted(family.links["2"].positions) == [0] * 5 + [1] * 2 + [2]


def test_a_removed_tower_does_not_hide_the_lowest_level():
    towers = [["key", "value", *[None] * height] for height in [3, 1, 2, 1] * 4]
    for level in range(3):
        for first, second in pairwise(t for t in towers if len(t) > 2 + level):
            first[2 + level] = second
    (family,) = found(index=Holder(head=towers[0]), removed=["key", "value", towers[5]])
    assert (family.size, list(edge_counts(family))) == (16, ["2"])


@pytest.mark.parametrize(
    "value",
    [
        [[1, 2], [3, 4]],
        {"a": {"b": {"c": [1, 2]}}},
        [Node(next=3, parent="root", left=Edge(x=1)) for _ in range(3)],
        Holder(orders=[Node(item=Edge()) for _ in range(3)]),
    ],
)
def test_look_alikes_have_no_family(value):
    assert found(value=value) == []


def test_a_common_base_alone_makes_no_family():
    model = kind("Model")
    car, engine, tree, node = (kind(name, model) for name in ("Car", "Engine", "Tree", "Node"))
    assert found(cars=[car(engine=engine()) for _ in range(3)]) == []
    (family,) = found(tree=tree(root=node(next=node(next=None, part=engine()))))
    assert (family.size, family.holder) == (2, "Tree")


def test_classes_with_no_common_base_mix_by_their_fields():
    add, times, number = (kind(name) for name in ("Add", "Times", "Number"))
    product = times(left=number(value=1), right=number(value=2))
    (family,) = found(total=add(left=number(value=3), right=product))
    assert (family.size, edge_counts(family)) == (5, {"left": 2, "right": 2})


def test_an_edge_may_keep_its_two_ends_in_a_tuple():
    hub, *rim = (Node(edges=[]) for _ in range(4))
    for node in rim:
        hub.edges.append(Edge(ends=(hub, node)))
        node.edges.append(hub.edges[-1])
    assert edge_counts(*found(hub=hub)) == {"edges": 6}


def test_the_abstraction_does_not_grow_with_the_structure():
    small, large = (abstract(*found(holder=Holder(head=doubly(n)[0]))) for n in (300, 20_000))
    assert small == large
    assert small.graph.nodes < 10
    assert abstract(*found(holder=Holder(head=doubly(3)[0]))) != small


def test_a_path_is_folded_and_starts_from_a_class_in_place_of_self():
    nodes = doubly(50)
    nodes[-1].payload = [1, Edge()]
    snapshot = snapshot_of({"self": Holder(head=nodes[0])})
    target = snapshot.addresses.tolist().index(id(nodes[-1].payload[1]))
    assert Paths(snapshot).text(target) == "Holder.head(.next ×49).payload[1]"
