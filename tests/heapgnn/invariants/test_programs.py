"""Programs beyond the paper's."""


def test_reverse(invariant):
    found = invariant("""
        def reverse(head):
            prev, curr = None, head
            while curr:  # here
                curr.next, prev, curr = prev, curr, curr.next
            return prev

        reverse(build(range(5)))
    """)
    assert found["formula"] == "ls(prev, null) * ls(curr, null)"
    assert "head ∈ ls(prev, null) * ls(curr, null)" in found["facts"]


def test_middle(invariant):
    found = invariant("""
        def middle(head):
            slow = fast = head
            while fast and fast.next:  # here
                slow, fast = slow.next, fast.next.next
            return slow

        middle(build(range(6))), middle(build(range(7)))
    """)
    assert found["formula"] == "ls(head, slow) * ls(slow, fast) * ls(fast, null)"


def test_a_list_into_a_cycle(invariant):
    found = invariant("""
        def has_cycle(head):
            slow = fast = head
            while fast and fast.next:  # here
                slow, fast = slow.next, fast.next.next
                if slow is fast:
                    return True
            return False

        for handle, size in ((3, 4), (2, 9), (5, 3)):
            cells = [Node(n) for n in range(handle + size)]
            for cell, following in zip(cells, [*cells[1:], cells[handle]]):
                cell.next = following
            assert has_cycle(cells[0])
    """)
    assert found["formula"] == "∃t. ls(head, t) * ls(t, t)"


def test_a_ring_with_other_names(invariant):
    found = invariant("""
        class Spieler:
            __slots__ = ("name", "nachfolger")

        def runde(erster):
            dran = erster
            while True:  # here
                dran = dran.nachfolger
                if dran is erster:
                    break

        kreis = [Spieler() for _ in range(5)]
        for nummer, spieler in enumerate(kreis):
            spieler.name, spieler.nachfolger = str(nummer), kreis[nummer - 1]
        runde(kreis[0])
    """)
    assert found["formula"] == "ls(erster, dran) * ls(dran, erster)"
    assert found["predicates"] == ["ls follows nachfolger"]


def test_lists_that_share_a_tail(invariant):
    found = invariant("""
        def meet(a, b):
            return a, b  # here

        for size in (1, 3):
            shared = build(range(size))
            meet(Node(1, Node(2, shared)), Node(3, shared))
        meet(build("ab"), build("cd"))
    """)
    assert found["formula"] == "∃t. ls(a, t) * ls(t, null) * ls(b, t)"


def test_merge_leaves_its_tail_pointing_into_either_list(invariant):
    found = invariant("""
        def merge(a, b):
            dummy = tail = Node(None)
            while a and b:  # here
                if a.value < b.value:
                    tail.next, a = a, a.next
                else:
                    tail.next, b = b, b.next
                tail = tail.next
            tail.next = a or b
            return dummy.next

        merge(build([1, 4, 5, 8]), build([2, 3, 6, 7, 9]))
    """)
    assert found["formula"] == "∃t. ls(a, null) * ls(b, null) * ls(dummy, tail) * ls(tail, t)"


DOUBLY_LINKED = """
    class Link:
        def __init__(self, value):
            self.value = value
            self.prev = self.next = None

    class Deque:
        def __init__(self, values):
            self.head = self.tail = None
            for link in map(Link, values):
                if self.tail:
                    self.tail.next, link.prev = link, self.tail
                else:
                    self.head = link
                self.tail = link

        def find(self, value):
            node = self.head
            while node.value != value:  # here
                node = node.next
            return node
"""


def test_a_doubly_linked_list_in_a_holder(invariant):
    found = invariant(DOUBLY_LINKED + "    Deque(range(6)).find(5)")
    assert found["formula"] == "dls(self.head, node) * dls(node, self.tail) * dls(self.tail, null)"
    assert found["predicates"] == ["dls follows next (back: prev)"]
    assert {"self.head.prev = null", "self.tail.next = null"} < set(found["facts"])
    assert found["function"] == "Deque.find"


def test_a_wrong_back_link_is_not_called_doubly_linked(invariant):
    found = invariant(
        DOUBLY_LINKED
        + """
    deque = Deque(range(12))
    deque.tail.prev = deque.head
    deque.find(3)
    """
    )
    assert found["formula"] == "dls(self.head, node) * ls(node, self.tail) * dls(self.tail, null)"


def test_a_search_tree_beside_a_list(invariant):
    found = invariant("""
        def path_to(root, key):
            node, path = root, None
            while node and node.key != key:  # here
                path = Node(node.key, path)
                node = node.left if key < node.key else node.right

        for key in (0, 9, 20):
            path_to(grow(range(15)), key)
    """)
    assert found["formula"] == "tree(root) * ls(path, null)"
    assert found["predicates"] == ["tree follows left, right", "ls follows next"]
    assert "(node = null ∨ node ∈ tree(root))" in found["facts"]


def test_two_trees_in_a_recursion(invariant):
    found = invariant("""
        def same(p, q):  # here
            if p is None or q is None:
                return p is q
            return p.key == q.key and same(p.left, q.left) and same(p.right, q.right)

        assert same(grow(range(7)), grow(range(7)))
    """)
    assert (found["formula"], found["visits"]) == ("tree(p) * tree(q)", 15)


def test_a_shared_subtree_proves_nothing(invariant):
    found = invariant("""
        root = grow(range(15))
        root.right.left = root.left.right
        pass  # here
    """)
    assert found["formula"] is None
    assert found["notes"] == ["No formula was proved for the cells of root."]


def test_a_list_that_ends_in_a_number_does_not_end_in_null(invariant):
    found = invariant("""
        lst = Node(1, Node(2, Node(3, -1)))
        pass  # here
    """)
    assert found["formula"] is None


def test_more_variables_than_training_had(invariant):
    found = invariant("""
        def march(a, other):
            b = a.next; c = b.next; d = c.next; e = d.next
            f = e.next; g = f.next; h = g.next; i = h.next; j = i.next
            while j:  # here
                b, c, d, e, f, g, h, i, j = c, d, e, f, g, h, i, j, j.next

        march(build(range(15)), build(range(3)))
    """)
    chain = [
        f"ls({one}, {other})"
        for one, other in zip("abcdefghij", [*"bcdefghij", "null"], strict=True)
    ]
    assert found["formula"] == " * ".join([*chain, "ls(other, null)"])


def test_cells_that_are_tuples(invariant):
    found = invariant("""
        def total(rest):
            while rest:  # here
                rest = rest[1]

        total((1, (2, (3, (4, (5, None))))))
    """)
    assert found["formula"] == "ls(rest, null)"


def test_a_tree_with_a_nil_sentinel(invariant):
    found = invariant("""
        NIL = Tree(None)

        def planted(tree):
            if tree is None:
                return NIL
            tree.left, tree.right = planted(tree.left), planted(tree.right)
            return tree

        def lowest(root):
            node = root
            while node is not NIL:  # here
                node = node.left

        lowest(planted(grow(range(9)))), lowest(NIL)
    """)
    assert "root ≠ null" not in found["facts"]
    assert found["formula"] == "tree(root)"
    assert found["notes"] == ["A shared NIL sentinel is read as null."]


def test_a_holder_whose_class_gives_the_default(invariant):
    found = invariant("""
        class Stack:
            top = None

            def push(self, value):
                self.top = Node(value, self.top)  # here

        stack = Stack()
        for value in range(5):
            stack.push(value)
    """)
    assert (found["formula"], found["facts"]) == ("ls(self.top, null)", [])


def test_climbing_a_tree_by_its_parent_links(invariant):
    found = invariant("""
        def adopt(tree, parent=None):
            if tree:
                tree.parent = parent
                adopt(tree.left, tree), adopt(tree.right, tree)
            return tree

        def climb(start):
            node = start
            while node:  # here
                node = node.parent

        climb(adopt(grow(range(15))).left.right.left)
    """)
    assert found["formula"] == "ls(start, node) * ls(node, null)"
    assert found["predicates"] == ["ls follows parent"]
