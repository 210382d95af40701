import subprocess
import sys
from dataclasses import replace

import pytest

from corpora.labels import workloads
from corpora.mutants.edits import edits
from corpora.mutants.trial import trial

FILE = "xml/dom/minidom.py"
(WORKLOAD,) = (w for w in workloads("train") if w.package.name == "stdlib-xml")


@pytest.fixture(autouse=True)
def scratch(monkeypatch, tmp_path):
    monkeypatch.setattr("corpora.mutants.trial.FOLDER", tmp_path)


def test_the_unchanged_package_is_sound():
    with trial(WORKLOAD.package) as unchanged:
        verdict = unchanged.ask_oracle(WORKLOAD.path, 30)
    assert verdict.outcome == "sound"
    assert verdict.checks > 5


@pytest.mark.parametrize(
    ("text", "cpu_seconds", "expected"),
    [
        ("pass", 30, ("damaged", "back link", "Node.removeChild")),
        ("1 / 0", 30, ("crashed", None, None)),
        ("while True: pass", 0.5, ("hung", None, None)),
    ],
)
def test_a_mutant_is_judged_and_the_original_kept(text, cpu_seconds, expected):
    original = (WORKLOAD.package.root / FILE).read_bytes()
    edit = next(e for e in edits(original, {"previousSibling"}) if e.function == "Node.removeChild")
    with trial(WORKLOAD.package, (FILE, replace(edit, text=text))) as changed:
        verdict = changed.ask_oracle(WORKLOAD.path, cpu_seconds)
    assert (verdict.outcome, verdict.damage, verdict.call) == expected
    assert (WORKLOAD.package.root / FILE).read_bytes() == original


def test_the_oracle_shares_no_code_with_heapgnn():
    script = "import sys, corpora.mutants.oracle; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"heapgnn", "extractors", "ggsnn"} & set(modules)
