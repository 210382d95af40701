"""Which visits are seen, and what the report says of those that are not."""

from pathlib import Path

import pytest

from heapgnn.errors import HeapgnnError

WALK = """
    def walk(lst):
        curr = lst
        while curr:  # here
            curr = curr.next
"""
INVARIANT = "ls(lst, curr) * ls(curr, null)"


def test_the_text_report(at, heapgnn):
    result = heapgnn("run", *at(WALK + "    walk(build('abc'))"), "program.py")
    assert (
        "program.py:5: invariant in walk\n"
        f"    {INVARIANT}\n"
        "    ∧ lst ≠ null\n"
        "    Proved at all 4 visits (4 distinct heaps); ls follows next.\n"
    ) in result.stderr


@pytest.mark.parametrize("form", ["concise", "html"])
def test_other_formats(at, heapgnn, form):
    options = at(WALK + "    walk(build('abc'))")
    assert INVARIANT in heapgnn("run", *options, "--format", form, "program.py").stderr


def test_the_trace_is_the_networks_sequence(invariant):
    found = invariant(WALK + "    walk(build('abc'))", "--trace", "program.py")
    steps = [(step["node"], step["decision"]) for step in found["sequence"]]
    assert steps == [("curr", "ls"), ("lst", "ls"), ("curr", "to null"), ("lst", "to curr")]


def test_a_long_list_is_sampled_and_its_last_visit_is_seen(invariant):
    found = invariant(WALK + "    walk(build(range(20_000)))")
    assert (found["formula"], found["facts"]) == (INVARIANT, ["lst ≠ null"])
    assert found["visits"] == 20_001
    skipped = found["visits"] - found["checked_visits"]
    assert skipped > 0
    assert found["notes"][0].endswith(f"skipped to stay within budget: {skipped:,}.")


def test_a_rare_state_is_seen_after_the_budget_is_spent(invariant):
    found = invariant("""
        def spin(lst):
            curr = lst
            for turn in range(100_000):
                curr = None if turn == 87_654 else lst.next
                pass  # here

        spin(build("abc"))
    """)
    assert found["checked_visits"] < found["visits"] == 100_000
    assert found["formula"] == INVARIANT
    assert "curr ≠ null" not in found["facts"]


def test_a_for_line_runs_before_each_turn_and_after_the_last(invariants):
    loop, body = invariants("""
        def skip(lst):
            curr = lst
            for step in range(3):  # here
                curr = curr.next  # here
                if step == 1:
                    continue

        skip(build("abc"))
    """)
    assert (loop["visits"], loop["formula"], loop["facts"]) == (4, INVARIANT, ["lst ≠ null"])
    assert (body["visits"], body["facts"]) == (3, ["lst ≠ null", "curr ≠ null"])


def test_a_variable_declared_global(invariant):
    found = invariant("""
        top = build("abc")

        def pop():
            global top
            top = top.next  # here

        pop(), pop()
    """)
    assert found["formula"] == "ls(top, null)"


def test_a_line_in_a_test_module(invariant):
    source = WALK + "    def test_walk():\n        walk(build('abc'))"
    assert invariant(source, "-m", "pytest", name="test_walk.py")["formula"] == INVARIANT


@pytest.mark.parametrize(
    ("ending", "formula", "note"),
    [
        ("", None, "The line never ran."),
        ("walk(None)", None, "No variable pointed at a node of a class that was seen linked."),
        (
            "walk(build('abc')); __import__('os')._exit(0)",
            INVARIANT,
            "The program ended abruptly, so later visits may have gone unseen.",
        ),
    ],
)
def test_what_was_not_seen_is_said(invariant, ending, formula, note):
    found = invariant(f"{WALK}    {ending}")
    assert (found["formula"], found["notes"]) == (formula, [note])


def test_a_file_that_is_never_loaded(invariant):
    found = invariant(WALK, "nodes.py")
    assert found["formula"] is None
    assert found["notes"][0].startswith("This file was not loaded")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: b"\xef\xbb\xbf" + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: b"# coding: latin-1\n" + text.replace("\n\n", " # é\n", 1).encode("latin-1"),
    ],
)
def test_files_as_editors_save_them(at, heapgnn, saved):
    options = at(WALK + "    walk(build('abc'))")
    program = Path("program.py")
    program.write_bytes(saved(program.read_text()))
    assert INVARIANT in heapgnn("run", *options, "program.py").stderr


@pytest.mark.parametrize(
    ("place", "problem"),
    [
        ("program.py", "expected FILE:LINE"),
        ("program.py:x", "expected FILE:LINE"),
        ("absent.py:1", "No such file"),
        ("program.py:0", "the file has lines 1 to 4"),
        ("program.py:5", "the file has lines 1 to 4"),
        ("program.py:3", "no statement that runs starts on this line; try line 2 or 4"),
        ("program.py:1", "no statement that runs starts on this line; try line 2"),
    ],
)
def test_a_bad_place_is_refused_before_the_program_runs(project, heapgnn, place, problem):
    project({"program.py": '"""Text."""\nopen("ran",\n"w")\npass\n'})
    with pytest.raises(HeapgnnError, match=problem):
        heapgnn("run", "--at", place, "program.py")
    assert not Path("ran").exists()


def test_a_line_of_an_audit_hook_can_be_watched(invariant):
    found = invariant("""
        import sys

        def hook(event, arguments):
            lst = arguments[0] if event == "walk" else None
            return lst  # here

        sys.addaudithook(hook)
        sys.audit("walk", build("abc"))
    """)
    assert found["formula"] == "ls(lst, null)"
