def test_names_resolve_by_pythons_scoping_rules(read):
    graph = read("""
        x = 1
        class A:
            x = 2
            def f(self):
                return x
        def g(x):
            def h():
                global x
                return x
            def i():
                nonlocal x
                x = [x for x in x]
    """)
    scope_of = {s: graph.names[t] for s, kind, t in graph.graph.edges if kind == "in_scope"}
    found = [
        (graph.names[s], scope_of[t])
        for s, kind, t in graph.graph.edges
        if kind == "reads" and graph.names[s] in ("x@5", "x@9", "x@12")
    ]
    assert found == [
        ("x@5", "module@1"),
        ("x@9", "module@1"),
        ("x@12", "list_comprehension@12"),
        ("x@12", "g@6"),
    ]


def test_control_follows_loops_and_their_exits(read):
    graph = read("""
        while a:
            if b:
                break
            if c:
                continue
            d
        else:
            e
        f
    """)
    assert graph.edges("next_statement") == {
        *[("a@1", "b@2"), ("b@2", "break@3"), ("b@2", "c@4"), ("c@4", "continue@5")],
        *[("c@4", "d@6"), ("continue@5", "a@1"), ("d@6", "a@1")],
        *[("a@1", "e@8"), ("e@8", "f@9"), ("break@3", "f@9")],
    }


def test_a_return_passes_through_finally(read):
    graph = read("""
        def f():
            try:
                return a
            except E:
                b
            finally:
                c
            d
    """)
    steps = graph.edges("next_statement")
    assert {("return@3", "E@4"), ("return@3", "c@7"), ("b@5", "c@7"), ("c@7", "d@8")} <= steps
    assert ("return@3", "d@8") not in steps
    assert graph.edges("returns_to") == {("return@3", "f")}


def test_a_read_sees_the_writes_that_reach_it(read):
    graph = read("""
        def f(x):
            x = 1
            while c:
                use(x)
                if d:
                    x = 2
                    return
                x = 3
            use(x)
    """)
    writes = graph.edges("last_write")
    assert {write for read, write in writes if read == "x@4"} == {"x@2", "x@8"}
    assert {write for read, write in writes if read == "x@9"} == {"x@2", "x@8"}
    assert ("x@6", "x@4") in graph.edges("last_read")
    assert ("x@9", "x@4") not in graph.edges("last_read")


def test_calls_reach_methods_and_their_parameters(read):
    graph = read("""
        class Box:
            def __init__(self, size): ...
            def resize(self, width, newHeight): ...
        box = Box(a)
        box.resize(b, newHeight=c)
    """)
    assert graph.edges("calls") == {("call@4", "Box"), ("call@5", "resize")}
    assert graph.edges("argument_of") == {
        ("a@4", "size@2"),
        ("b@5", "width@3"),
        ("newHeight@5", "newHeight@3"),
    }
    assert {("newHeight@3", "new"), ("newHeight@3", "height")} <= graph.edges("has_subtoken")
    assert ("box@4", "a@4") in graph.edges("computed_from")


def test_imported_classes_and_signatures_are_summarised(read):
    files = {
        "pkg/__init__.py": "from .cells import Cell",
        "pkg/cells.py": "class Cell:\n    def __init__(self): self.link = None\nclass Unused: ...",
        "pkg/tools.py": "def join(first, second): ...",
        "pkg/broken.py": "def (",
    }
    source = """
        import pkg.tools
        from . import Cell
        from .broken import thing
        a = Cell()
        a.link = Cell()
        pkg.tools.join(a, thing)
    """
    graph = read(source, files, name="pkg/main.py")
    assert graph.of_kind("class") == ["Cell"]
    assert "imported" in graph.facts("Cell")
    assert graph.edges("holds") == {("Cell.link", "Cell")}
    assert graph.edges("argument_of") == {("a@6", "first@1"), ("thing@6", "second@1")}


def test_circular_imports_and_inheritance_end(read):
    files = {"other.py": "from main import A, C\nclass B(A): ..."}
    graph = read("from other import B, C\nclass A(B): ...\nC()", files)
    assert sorted(graph.of_kind("class")) == ["A", "B"]


def test_doctests_are_read_where_they_stand(read):
    graph = read('''
        class Cell:
            """
            >>> print "not Python"
            >>> first = Cell()
            >>> for _ in range(3):
            ...     first.link = Cell()
            """
    ''')
    assert graph.edges("holds") == {("Cell.link", "Cell")}
    assert ("link@6", "Cell.link") in graph.edges("writes")
