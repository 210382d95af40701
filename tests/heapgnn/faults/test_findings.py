"""Each program in broken/ marks the lines at fault with a rule and a function. sound/ has none."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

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
