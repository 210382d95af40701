import gc
import weakref
from xml.etree import ElementTree

import pytest

import heapgnn

DLL = "doubly-linked-list"


@pytest.fixture
def cache(make):
    nodes = make.chain(1000, back="prev")
    return make.Holder(head=nodes[0], tail=nodes[-1])


def test_describe_prints_the_formula_in_the_callers_terms_and_a_drawing(cache):
    description = heapgnn.describe(cache)
    heading, drawing = str(description).splitlines()
    assert heading.startswith(
        f"Node  {DLL}  dll(cache.head, cache.tail; next, prev)  verified, 1,000 nodes"
    )
    assert drawing == "  ∅ ← [0] ⇄ [1] ⇄ [2] ⇄ … 994 more … ⇄ [997] ⇄ [998] ⇄ [999] → ∅"
    assert description.shape == DLL


def test_describe_draws_a_tree(make):
    assert str(heapgnn.describe(make.binary(4)[0])).splitlines()[1:] == [
        "  [0]",
        "  ├─ left [1]",
        "  │  └─ left [3]",
        "  └─ right [2]",
    ]


def test_describe_shows_damage_under_the_intended_shape(cache):
    cache.head.next.next.prev = None
    text = str(heapgnn.describe(cache))
    assert "broken" in text
    assert "verified" not in text
    assert "[2 ╳ prev]" in text
    assert "HG201" in text


def test_describe_says_when_there_is_nothing():
    table = {"a": [1, 2]}
    assert str(heapgnn.describe(table)) == "table holds no linked structure"
    assert heapgnn.describe(table).shape is None


@pytest.mark.parametrize("count", [3, 40])
def test_every_picture_is_well_formed_and_names_stay_text(make, count):
    hostile = make.kind("<script>&")
    structures = [
        hostile(next=hostile(next=hostile(next=None))),
        make.chain(count, back="prev", ring=True)[0],
        make.binary(count, parent="parent")[0],
        make.towers([3] + [1, 2] * count)[0],
        make.adjacency(count, [(n, (n + step) % count) for n in range(count) for step in (0, 1)]),
    ]
    for structure in structures:
        page = ElementTree.fromstring(f"<p>{heapgnn.describe(structure)._repr_html_()}</p>")
        tags = [element.tag.rpartition("}")[2] for element in page.iter()]
        assert 3 <= tags.count("rect") <= 15
        assert "script" not in tags


def test_no_code_of_the_objects_runs_and_nothing_is_kept_alive():
    def refuse(*arguments):
        raise RuntimeError("the object's own code ran")

    class Touchy:
        __eq__ = __hash__ = __repr__ = __len__ = __bool__ = __getattr__ = refuse

        def __init__(self, rest):
            self.next = rest

    head = Touchy(Touchy(Touchy(None)))
    last = weakref.ref(head.next.next)
    description = heapgnn.describe(head)
    heapgnn.assert_shape(head, "list")
    del head
    gc.collect()
    assert description.shape == "list"
    assert last() is None


@pytest.mark.parametrize("shape", [DLL, "list", "graph"])
def test_a_structure_has_its_own_shape_and_any_looser_one(cache, shape):
    heapgnn.assert_shape(cache, shape)
    cache.tail.next = cache.head.next.next
    if shape != "graph":
        with pytest.raises(AssertionError, match="makes a cycle"):
            heapgnn.assert_shape(cache, shape)


def test_a_stale_back_link_fails_with_the_counterexample(cache):
    cache.head = cache.head.next
    with pytest.raises(AssertionError) as failure:
        heapgnn.assert_shape(cache, DLL)
    first, *drawing = str(failure.value).splitlines()
    assert first.startswith(f"cache is not a {DLL}: head.prev points at")
    assert first.endswith("expected None")
    assert any("╳" in line for line in drawing)


def test_a_stale_tail_is_not_explained_away(cache):
    cache.tail.prev.next = None
    with pytest.raises(AssertionError, match="tail points at"):
        heapgnn.assert_shape(cache, DLL)


def test_back_links_that_were_never_set_fail(make):
    nodes = make.chain(4)
    for node in nodes:
        node.prev = None
    with pytest.raises(AssertionError, match="prev is None"):
        heapgnn.assert_shape(nodes[0], DLL)


def test_a_tree_does_not_pass_for_a_list_by_one_of_its_links(make):
    with pytest.raises(AssertionError, match="it is a binary-tree by left, right"):
        heapgnn.assert_shape(make.binary(7)[0], "list")


def test_a_nested_structure_does_not_answer_for_the_outer_one(make):
    bucket, head = make.kind("Bucket"), None
    for _ in range(3):
        head = bucket(next=head, items=make.binary(7)[0])
    heapgnn.assert_shape(head, "list")
    with pytest.raises(AssertionError, match="is not a binary-tree"):
        heapgnn.assert_shape(head, "binary-tree")


@pytest.mark.parametrize("value", [5, "text", [1, 2], {"next": None}])
def test_plain_data_has_no_shape(value):
    with pytest.raises(AssertionError, match="holds no linked nodes"):
        heapgnn.assert_shape(value, "list")


def test_an_empty_structure_passes_unless_its_named_tail_is_stale(make):
    fields = {"links": "next", "back_links": "prev", "root": "head", "last": "tail"}
    empty = make.Holder(head=None, tail=None)
    heapgnn.assert_shape(empty, DLL)
    heapgnn.assert_shape(empty, DLL, **fields)
    empty.tail = make.Node(next=None, prev=None)
    with pytest.raises(AssertionError, match=r"tail points at .*; expected None"):
        heapgnn.assert_shape(empty, DLL, **fields)


@pytest.mark.parametrize(
    "fields",
    [
        {"links": "nxt", "back_links": "prev"},
        {"links": "next", "back_links": "nxt"},
        {"links": "next", "back_links": "prev", "root": "nxt"},
    ],
)
def test_a_misspelt_field_cannot_pass(cache, fields):
    with pytest.raises(AssertionError, match="field nxt"):
        heapgnn.assert_shape(cache, DLL, **fields)


def test_wrong_usage_is_a_value_error(cache):
    with pytest.raises(ValueError, match="unknown shape 'dll'; the shapes are list, "):
        heapgnn.assert_shape(cache, "dll")
    with pytest.raises(ValueError, match="a binary-tree cannot have the links next"):
        heapgnn.assert_shape(cache, "binary-tree", links="next")
