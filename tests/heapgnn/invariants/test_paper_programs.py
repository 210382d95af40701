"""The seven list programs of Li et al. The network's training has no programs in it."""


def test_walk_to_the_end(invariant):
    found = invariant("""
        def length(lst):
            count = 0
            curr = lst
            while curr is not None:  # here
                count += 1
                curr = curr.next
            return count

        assert length(build(range(5))) == 5
    """)
    assert found["formula"] == "ls(lst, curr) * ls(curr, null)"
    assert found["facts"] == ["lst ≠ null"]
    assert (found["visits"], found["checked_visits"], found["function"]) == (6, 6, "length")


def test_walk_to_the_last_cell(invariant):
    found = invariant("""
        def last(lst):
            curr = lst
            while curr.next:  # here
                curr = curr.next
            return curr

        for size in (1, 2, 7):
            assert last(build(range(size))).value == size - 1
    """)
    assert found["formula"] == "ls(lst, curr) * ls(curr, null)"
    assert found["facts"] == ["lst ≠ null", "curr ≠ null"]


def test_remove(invariant):
    found = invariant("""
        def remove(lst, value):
            prev = None
            curr = lst
            while curr is not None:  # here
                if curr.value == value:
                    if prev is None:
                        return curr.next
                    prev.next = curr.next
                    return lst
                prev = curr
                curr = curr.next
            return lst

        for value in (0, 3, 9):
            remove(build(range(5)), value)
    """)
    assert found["formula"] == "ls(lst, curr) * ls(curr, null)"
    assert found["facts"] == [
        "lst ≠ null",
        "prev ≠ curr",
        "(prev = null ∨ prev.next = curr)",
        "(prev = null ∨ prev ∈ ls(lst, curr))",
    ]


def test_concatenate(invariant):
    found = invariant("""
        def concatenate(a, b):
            if a is None:
                return b
            curr = a
            while curr.next is not None:  # here
                curr = curr.next
            curr.next = b
            return a

        concatenate(build("abcd"), build("ef"))
        concatenate(build("ab"), None)
    """)
    assert found["formula"] == "ls(a, curr) * ls(curr, null) * ls(b, null)"
    assert found["facts"] == ["a ≠ null", "curr ≠ null", "a ≠ b", "b ≠ curr"]


def test_copy(invariant):
    found = invariant("""
        def copy(lst):
            curr = lst
            cp = None
            while curr:  # here
                node = Node(curr.value)
                node.next = cp
                cp = node
                curr = curr.next
            return cp

        copy(build(range(4)))
    """)
    assert found["formula"] == "ls(lst, curr) * ls(curr, null) * ls(cp, null)"
    assert found["notes"] == ["Left out, as not bound to a node or None at every visit: node."]


def test_dispose(invariant):
    found = invariant("""
        def dispose(lst):
            following = None
            while lst is not None:  # here
                following = lst.next
                lst.next = None
                lst = following

        dispose(build(range(4)))
    """)
    assert found["formula"] == "ls(lst, null)"
    assert found["facts"] == ["(following = null ∨ following = lst)"]


def test_insert(invariant):
    found = invariant("""
        def insert(lst, elt):
            if lst is None or elt.value <= lst.value:
                elt.next = lst
                return elt
            curr = lst
            while curr.next is not None and curr.next.value < elt.value:  # here
                curr = curr.next
            elt.next = curr.next
            curr.next = elt
            return lst

        lst = None
        for value in (3, 1, 4, 5, 9, 2, 6):
            lst = insert(lst, Node(value))
    """)
    assert found["formula"] == "ls(lst, curr) * ls(curr, null) * ls(elt, null)"
    assert {"lst ≠ elt", "elt ≠ curr", "elt.next = null"} < set(found["facts"])
