"""Each program in broken/ marks the lines at fault with a rule and a function. sound/ has none."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from corpora.mutants.slips import cases
from heapgnn.rules import rules
from heapgnn.run.analysis import analyze_run
from heapgnn.run.process import Program

HERE = Path(__file__).parent


def report_on(path):
    program = Program((str(path),), sys.executable, output=subprocess.DEVNULL, timeout=120)
    report, exit_code = analyze_run(program)
    assert exit_code == 0
    return report


def programs(folder):
    return pytest.mark.parametrize(
        "path", sorted((HERE / folder).glob("*.py")), ids=lambda p: p.stem
    )


@programs("broken")
def test_each_cause_is_reported_once_at_its_store(path):
    marks = (
        (number, re.search(r"# (HG\d+) (\S+)", line))
        for number, line in enumerate(path.read_text().splitlines(), 1)
    )
    expected = [(number, *mark.groups()) for number, mark in marks if mark]
    findings = report_on(path).findings
    assert sorted((f.line, f.code, f.function) for f in findings) == expected


@programs("sound")
def test_a_sound_program_raises_no_alarm(path):
    report = report_on(path)
    assert report.counts["checks"] > 0
    assert report.findings == []


# Each once failed, and stands for a kind. benchmarks/run_slips.py runs all the others.
SOUND_CASES = """
    cycle_detection:sound4 cycle_detection:sound7 dummies_and_windows:sound1
    dummies_and_windows:sound5 graph_search:sound half_operations:sound3 histories:sound3
    list_exercises:sound2 list_exercises:sound4 scopes_and_searches:sound2 slot_pools:sound3
    tree_conversions:sound3 tree_conversions:sound5 tree_exercises:sound3 trie_automaton:sound2
    union_find_rings:sound views_and_teardown:sound1 views_and_teardown:sound3 workflows:sound1
    parser_state:sound suffix_builder:sound
"""
FAULTY_CASES = """
    dataclass_deque:c:slip doubly_by_functions:f:slip driver_with_arguments:a:slip
    driver_with_arguments:c:slip dummy_head:c:slip interview_lists:c:slip
    joining_and_splitting:f:slip node_as_tree:c:slip queue_with_link:a:slip
    red_black_rotation:c:slip refused_removal:a:slip ring_without_the_name:c:slip scheduler:a:slip
    shared_children:d:slip sibling_tree:c:slip static_main:a:slip static_main:c:slip
    threads:a:slip wired_then_called:a:slip
"""
CASES = {case.name: case for case in cases()}


def findings_in(name, folder):
    (folder / "main.py").write_text(CASES[name].source)
    return report_on(folder / "main.py").findings


@pytest.mark.parametrize("name", (SOUND_CASES + FAULTY_CASES).split())
def test_a_slip_is_blamed_and_an_unusual_design_is_not(name, tmp_path):
    blamed = {finding.function for finding in findings_in(name, tmp_path)}
    assert blamed == CASES[name].at_fault


def test_children_in_a_class_attribute_are_named_as_the_cause(tmp_path):
    (finding,) = findings_in("shared_children:b:slip", tmp_path)
    assert finding.details[0].endswith("the nodes all have one and the same subdirs")


def test_a_finding_tells_what_broke_and_draws_it():
    report = report_on(HERE / "broken" / "prev_never_set.py")
    (finding,) = report.findings
    assert finding.message == "List.append left a doubly linked list broken"
    assert (finding.column, finding.end_column) == (9, 18)
    assert finding.test == "the doctest of __main__.List"
    assert finding.details[0] == "[B].prev is None; expected [A], whose next leads there"
    assert finding.drawing == ("head", "[A] → [B] → ∅", "       └ prev ╳→ ∅")
    assert [(s.shape, s.back_links) for s in report.structures] == [
        ("doubly-linked-list", ("prev",))
    ]


def test_skipped_checks_are_counted():
    report = report_on(HERE / "broken" / "rare_branch_in_a_large_list.py")
    assert 10_000 < report.counts["skipped_checks"] < 11_501


@pytest.mark.parametrize("code", [code for code in rules() if code.startswith("HG2")])
def test_a_rule_page_shows_its_fault_and_a_repair(code, tmp_path):
    example, repair = re.findall(r"```python\n(.*?)```", rules()[code].page, re.DOTALL)
    heading = repair.splitlines()[0]
    start = example.index(heading)
    repaired = example[:start] + repair + example[example.index("\n\n", start) :]
    for name, text, codes in (("bad.py", example, [code]), ("good.py", repaired, [])):
        (tmp_path / name).write_text(text)
        assert [finding.code for finding in report_on(tmp_path / name).findings] == codes
