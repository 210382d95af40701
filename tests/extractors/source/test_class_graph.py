from textwrap import dedent

import pytest

NODE = """
class N:
    def __init__(self, f=None):
        self.f = f
        self.g = None
"""


@pytest.fixture
def with_node(read):
    return lambda code: read(NODE + dedent(code))


@pytest.mark.parametrize(
    "declaration",
    [
        "class N:\n    f: 'N | None' = None",
        "class N:\n    __slots__ = 'f',\na = N(); a.f = N()",
        "@dataclass\nclass N:\n    v: int\n    f: object\nN(1, N(2, None))",
        "N = namedtuple('N', 'v f')\nN(1, f=N(2, None))",
        "class N:\n    def add(self): self.f = type(self)()",
        "class N:\n    def add(self): setattr(self, 'f', self.__class__())",
        "class N:\n    def own(self, other: 'N'): other.f = weakref.ref(self)",
        "class N:\n    def set(self, x): self.f = x\n    p = property(None, set)\nN().p = N()",
        "class N: pass\nall = {k: N() for k in 'ab'}\nfor k, n in all.items(): n.f = all.get(k)",
    ],
)
def test_a_link_is_found_however_it_is_declared(read, declaration):
    assert read(declaration).edges("holds") == {("N.f", "N")}


def test_fields_belong_to_the_topmost_class_that_declares_them(read):
    graph = read("""
        class Base:
            def __init__(self): self.up = None; self.size = 0
        class Branch(Base):
            def __init__(self): self.up = None; self.kids = []
            def add(self): self.kids.append((1, Base()))
    """)
    assert graph.of_kind("field") == ["Base.up", "Base.size", "Branch.kids"]
    assert graph.edges("holds_many") == {("Branch.kids", "Base")}
    assert "holds_no_objects" in graph.facts("Base.size") - graph.facts("Base.up")


def test_an_unknown_argument_is_guessed_from_its_attributes(with_node):
    graph = with_node("""
        def last(n):
            while n.f:
                n = n.f
        def other(n):
            return n.g.upper()
    """)
    assert graph.edges("seems_to_hold") == {("N.f", "N")}
    assert graph.edges("holds") == set()


def test_the_order_of_stores_tells_a_ring_from_a_push(with_node):
    holder = "class H:\n    def add(self):\n        n = N()\n        {}\n        {}"
    ring = with_node(holder.format("self.top = n", "n.f = self.top")).facts("N.f")
    push = with_node(holder.format("n.f = self.top", "self.top = n")).facts("N.f")
    assert "given_its_owner" in ring - push
    assert "pushes_onto_another" in push - ring


def test_inverse_links_show_through_accessors(read):
    graph = read("""
        class N:
            def get_f(self): return self._f
            def set_f(self, x): self._f = x
            @property
            def g(self): return self._g
            @g.setter
            def g(self, x): self._g = x
            def unlink(self):
                self.g.set_f(self.get_f())
                self.get_f().g = self.g
    """)
    assert graph.edges("inverse_of") == {("N._f", "N._g"), ("N._g", "N._f")}


@pytest.mark.parametrize(
    ("body", "present", "absent"),
    [
        ("while n:\n    m = n.f\n    n = m", "walked", "walked_back_to_start"),
        ("m = n\nwhile m.f is not n:\n    m = m.f", "walked_back_to_start", "ends_loop_at_none"),
        ("todo = [n]\nwhile todo:\n    todo += todo.pop().f", "walked_by_worklist", "walked"),
        ("for m in n.f:\n    visit(m)", "recursed_on", "walked"),
        ("while n:\n    print(n.f)\n    n = n.g", "in_constructor", "walked"),
    ],
)
def test_how_a_field_is_followed(with_node, body, present, absent):
    facts = with_node("def visit(n: N):\n    " + body.replace("\n", "\n    ")).facts("N.f")
    assert present in facts
    assert absent not in facts


@pytest.mark.parametrize(
    ("pairs", "expected"),
    [
        ("('a', 'b'), ('b', 'c')", {"chain"}),
        ("('a', 'b'), ('b', 'c'), ('c', 'a')", {"chain", "cycle"}),
        ("('a', 'b'), ('a', 'c'), ('b', 'c')", {"chain", "shared", "several"}),
    ],
)
def test_what_a_table_of_edges_builds(with_node, pairs, expected):
    facts = with_node(f"""
        nodes = {{name: N([]) for name in "abc"}}
        for a, b in [{pairs}]:
            nodes[a].f.append(nodes[b])
    """).facts("N.f")
    assert {fact.rpartition("_")[2] for fact in facts if fact.startswith("wired")} == expected


def test_plain_lists_that_hold_their_like_become_a_class(read):
    graph = read("""
        BACK, FORTH = 0, 1
        root = []
        root[:] = [root, root, None]
        def add(key):
            last = root[BACK]
            last[FORTH] = root[BACK] = [last, root, key]
    """)
    assert graph.edges("holds") == {("list.0", "list"), ("list.1", "list")}
    assert ("list.1", "list.0") in graph.edges("inverse_of")
    assert read("matrix = [[1, 2], [3, 4]]\npairs = [(1, 2), (3, 4)]").of_kind("class") == []


@pytest.mark.parametrize(
    "walk", ["before, n = None, self.top", "n = start or self.top", "n = [self.top].pop()"]
)
def test_a_guess_does_not_mix_two_classes_with_the_same_fields(with_node, walk):
    graph = with_node(f"""
        class Twin:
            def __init__(self): self.f = None
        class H:
            def push(self): self.top = N(self.top)
            def drop(self, start):
                {walk}
                self.top = n.f
    """)
    assert graph.edges("holds") | graph.edges("seems_to_hold") == {("H.top", "N"), ("N.f", "N")}


@pytest.mark.parametrize(("index", "is_ring"), [("(i + 1) % 5", True), ("i + 1", False)])
def test_an_index_that_wraps_round_joins_the_ends(with_node, index, is_ring):
    graph = with_node(f"""
        cells = [N() for _ in range(5)]
        for i, cell in enumerate(cells):
            cell.f = cells[{index}]
    """)
    assert ("joins_ends" in graph.facts("N.f")) == is_ring


@pytest.mark.parametrize(
    ("guard", "fact"),
    [
        ("if n.g: return\n    n.g = True", "followed_with_marks"),
        ("if n.g == 'grey': return\n    n.g = 'grey'", "followed_with_marks"),
        ("if n in seen: return", "followed_with_seen_set"),
        ("n.g = True", "followed_without_seen_set"),
    ],
)
def test_what_guards_a_traversal(with_node, guard, fact):
    code = f"def visit(n: N, seen):\n    {guard}\n    for m in n.f: visit(m, seen)"
    assert {each for each in with_node(code).facts("N.f") if "followed" in each} == {fact}


@pytest.mark.parametrize(("back", "is_mutual"), [("b.f.append(E(a))", True), ("pass", False)])
def test_links_both_ways_show_through_edge_objects(with_node, back, is_mutual):
    graph = with_node(f"""
        class E:
            def __init__(self, end): self.end = end
        def join(a: N, b: N):
            a.f.append(E(b))
            {back}
        join(N([]), N([]))
    """)
    assert ("set_both_ways" in graph.facts("N.f")) == is_mutual


@pytest.mark.parametrize(("then", "is_ring"), [("pass", True), ("self.first = n", False)])
def test_a_new_last_node_that_leads_to_the_first_joins_the_ends(with_node, then, is_ring):
    graph = with_node(f"""
        class H:
            def __init__(self): self.first = self.last = None
            def add(self):
                n = N()
                self.last = n
                self.last.f = self.first
                {then}
    """)
    assert ("joins_ends" in graph.facts("N.f")) == is_ring


def test_a_worklist_copied_from_a_field_is_not_that_field(with_node):
    facts = with_node("""
        def visit(n: N):
            todo = list(n.f)
            while todo:
                todo.extend(todo.pop().f)
        visit(N([N([])]))
    """).facts("N.f")
    assert "walked_by_worklist" in facts
    assert "appended_to" not in facts
