import os
import shutil
from pathlib import Path
from random import Random

import pytest

from heapgnn.lint.examiner import Examiner
from heapgnn.lint.thresholds import MODELS

CALLER = "from helper import area\n\n\ndef twice(a, b):\n    return 2 * area(a, b)\n"


@pytest.fixture
def examined(lint, monkeypatch):
    """Lints, and gives the names of the files that did not come from the cache."""
    names, examine = [], Examiner.examine

    def noting(self, job, unsaved):
        names.append(Path(job.path).stem)
        return examine(self, job, unsaved)

    def run(*arguments):
        names.clear()
        lint(*arguments)
        return list(names)

    monkeypatch.setattr(Examiner, "examine", noting)
    return run


def entries():
    return sorted(path for path in Path(".heapgnn_cache").glob("*/*") if len(path.name) == 32)


def test_a_cached_run_says_the_same_and_imports_no_model_or_parser(project, heapgnn, start, bug):
    project({"a.py": bug, "bad.py": "def f(:\n"})
    cold = heapgnn("lint", "--trace")
    out, err = start("--trace", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).communicate()
    imported = {line.split()[-1] for line in err.splitlines()}
    assert out == cold.out
    assert imported & {"typer", "numpy", "onnxruntime", "tree_sitter", "rich"} == {"typer"}


def test_content_decides_and_times_do_not(project, lint, examined, bug, sound):
    project({"a.py": sound, "b.py": sound})
    assert examined() == ["a", "b"]
    was = os.stat("a.py")
    project({"a.py": bug, "b.py": sound})
    os.utime("a.py", ns=(was.st_atime_ns, was.st_mtime_ns))
    assert examined() == ["a"]
    assert lint().places == ["a.py:3"]
    project({"a.py": sound})
    assert examined() == []


def test_a_file_is_linted_again_when_what_it_imports_comes_changes_or_goes(
    project, examined, sound
):
    project({"caller.py": CALLER})
    assert examined("caller.py") == ["caller"]
    for helper in sound, sound.replace("width", "breadth"):
        project({"helper.py": helper})
        assert (examined("caller.py"), examined("caller.py")) == (["caller"], [])
    os.remove("helper.py")
    assert examined("caller.py") == ["caller"]


def test_other_thresholds_or_weights_are_a_miss(project, examined, bug, monkeypatch):
    project({"a.py": bug, "weights": "old"})
    monkeypatch.setattr("heapgnn.lint.cache.MODELS", (*MODELS, Path("weights")))
    assert (examined(), examined()) == (["a"], [])
    assert examined("--min-confidence", "0.123") == examined("--select", "HG102") == ["a"]
    project({"weights": "new"})
    assert examined() == ["a"]


def test_a_damaged_entry_is_a_miss(project, lint, examined, bug, sound):
    project({"a.py": bug, "b.py": sound})
    expected, random = lint(), Random(1)
    clean, entry = sorted(entries(), key=os.path.getsize)
    whole = entry.read_bytes()
    places = random.sample(range(len(whole)), 3)
    flipped = (whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in places)
    for damaged in b"", whole[:-9], bytes(len(whole)), clean.read_bytes(), *flipped:
        entry.write_bytes(damaged)
        assert lint() == expected
        assert examined() == []


def test_runs_at_the_same_time_agree(project, start, examined, bug):
    project({f"m{number}.py": bug for number in range(20)})
    runs = [start("--format", "concise") for _ in range(3)]
    ((out, err),) = {run.communicate() for run in runs}
    assert (out.count("HG101"), err, examined()) == (20, "", [])


def test_a_cache_that_cannot_be_written_is_only_a_warning(project, lint, bug):
    project({"a.py": bug, "b.py": bug, ".heapgnn_cache": "a file"})
    done = lint()
    assert (done.code, done.places) == (1, ["a.py:3", "b.py:3"])
    assert done.err.count("the cache in .heapgnn_cache cannot be written") == 1


def test_where_it_is_kept(project, examined, bug, monkeypatch):
    project({"a.py": bug})
    examined("--no-cache")
    assert os.listdir() == ["a.py"]
    project({"pyproject.toml": '[tool.heapgnn]\ncache-dir = "set"'})
    examined()
    assert examined("--no-cache") == ["a"]
    shutil.move("set", "moved")
    assert examined("--cache-dir", "moved") == []
    monkeypatch.setenv("HEAPGNN_CACHE_DIR", "moved")
    assert examined() == []


def test_old_entries_go_and_nothing_else(project, lint, bug, sound):
    project({"a.py": bug})
    lint()
    (old,) = entries()
    project({old.with_name("notes"): "", "a.py": sound})
    for path in old.parent.iterdir():
        os.utime(path, (0, 0))
    lint()
    assert (old.exists(), old.with_name("notes").exists(), len(entries())) == (False, True, 1)
