"""Which findings are reported: settings, comments, the baseline, `--since` and the hook."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[4]


def settings(text):
    return {"pyproject.toml": f"[tool.heapgnn]\n{text}\n"}


@pytest.mark.parametrize(
    ("table", "options", "files"),
    [
        ("", "", "a.py tests/t.py"),
        ('ignore = ["HG101"]', "", ""),
        ('ignore = ["HG101"]', "--select HG1", "a.py tests/t.py"),
        ('select = ["HG103"]', "", ""),
        ('select = ["HG103"]\nextend-select = ["HG101"]', "", "a.py tests/t.py"),
        ('select = ["HG103"]', "--extend-select HG101", "a.py tests/t.py"),
        ('per-file-ignores = { "tests/*" = ["HG1"] }', "", "a.py"),
        ('exclude = ["./tests"]', "", "a.py"),
        ('exclude = ["tests"]', "tests/t.py", "tests/t.py"),
        ('exclude = ["tests"]', "--force-exclude tests tests/t.py a.py", "a.py"),
        ('exclude = ["tests"]', "--force-exclude --stdin-filename tests/t.py", ""),
        ("min-confidence = 1", "", ""),
        ("min-confidence = 1", "--min-confidence 0.5", "a.py tests/t.py"),
        ("min-confidence = { HG101 = 0.5, HG1 = 1 }", "", "a.py tests/t.py"),
        ("min-confidence = { HG101 = 1 }", "", ""),
    ],
)
def test_settings_and_options(project, lint, bug, table, options, files):
    project({"a.py": bug, "tests/t.py": bug} | settings(table))
    done = lint(*options.split(), stdin=bug.encode())
    assert (done.code, done.places) == (bool(files), [f"{file}:3" for file in files.split()])


def test_a_rule_that_is_off_by_default_must_be_asked_for(project, lint, bug, monkeypatch):
    monkeypatch.setattr("heapgnn.project.screening.OFF_BY_DEFAULT", frozenset({"HG101"}))
    project({"a.py": bug})
    assert lint().places == lint("--min-confidence", "0.5").places == []
    assert lint("--extend-select", "HG101").places == ["a.py:3"]


def test_the_settings_in_the_manual_are_valid(project, lint, bug):
    table = re.search(r"```toml\n(.*?)```", (ROOT / "docs/cli.md").read_text(), re.S)[1]
    project({"pyproject.toml": table, "a.py": bug, "generated/b.py": bug})
    assert lint().places == ["a.py:3"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"[tool.heapgnn]\nmin-confidence = '0.5'", "number from 0 to 1, not '0.5'"),
        (b"[tool.heapgnn]\nmin-confidence = { HG201 = 0.5 }", "HG201 is not one"),
        (b"[tool.heapgnn]\nmin_confidence = 0.5", "unknown key 'min_confidence'"),
        (b"[tool.heapgnn]\ncache-dir = 1", "cache-dir must be a path"),
        ("[tool.heapgnn]".encode("utf-16"), "UTF-8"),
    ],
)
def test_bad_settings_anywhere_stop_the_run(project, lint, bug, content, cause):
    project({"sub/a.py": bug, "sub/pyproject.toml": content})
    done = lint()
    assert (done.code, done.out) == (2, "")
    assert re.match(f"heapgnn: sub/pyproject.toml.*{cause}", done.err)


def test_another_tool_s_broken_settings_do_not(project, lint, bug):
    project({"a.py": bug, "pyproject.toml": b"[caf\xe9"})
    assert lint().places == ["a.py:3"]


@pytest.mark.parametrize(
    ("ending", "silenced"),
    [
        ("  # heapgnn: ignore[HG101]", True),
        ("  # noqa: E501, HG101", True),
        ("  # noqa: HG102", False),
        (" \\\n        + 1  # noqa: HG101", True),
        (' * len("""\n    """)  # noqa: HG101', True),
        (' * len("""  # noqa\n    """)', False),
        ("\n    # noqa: HG101", False),
    ],
)
def test_comments(project, lint, bug, ending, silenced):
    project({"a.py": bug.replace("heigth", f"heigth{ending}")})
    done = lint()
    assert (done.code, done.report["counts"].get("suppressed_findings", 0)) == (
        not silenced,
        silenced,
    )


def test_a_baseline_hides_old_findings_from_any_folder(project, lint, git, bug, monkeypatch):
    project({"src/a.py": bug})
    assert lint("--write-baseline").code == 0
    project({"src/a.py": f"# moved\n{bug}", "src/b.py": bug})
    assert lint().places == ["src/b.py:3"]
    monkeypatch.chdir("src")
    assert lint().places == ["b.py:3"]


def test_each_project_has_its_own_baseline(project, lint, bug, monkeypatch):
    project({"app/a.py": bug, "app/pyproject.toml": '[tool.heapgnn]\nbaseline = "known.json"'})
    assert lint("--write-baseline").report["notes"] == [
        "The baseline is written to app/known.json."
    ]
    monkeypatch.chdir("app")
    assert lint().report["counts"] == {"files": 1, "baselined_findings": 1}


def test_since_reports_the_lines_that_this_branch_changed(project, lint, git, commit, bug, sound):
    other = bug.replace("area", "size")
    commit(dict.fromkeys(["old.py", "grown.py", "dos.py"], bug) | {"moved.py": "# m\n" + other})
    commit({"ü b.py": sound, "cut.py": bug.replace("    return", "    print(scale)\n    return")})
    git("branch", "work")
    commit({"old.py": sound})
    git("switch", "-q", "work")
    git("mv", "moved.py", "renamed.py")
    commit({"grown.py": other + bug, "dos.py": bug.replace("\n", "\r\n")})
    project({"ü b.py": bug, "sub/untracked.py": bug, "cut.py": bug})
    expected = ["cut.py:3", "grown.py:3", "sub/untracked.py:3", "ü b.py:3"]
    assert lint("--since", "main").places == expected
    os.chdir("sub")
    assert lint("--since", "main").places == ["untracked.py:3"]


def test_since_compares_standard_input_with_the_revision(lint, commit, bug, sound):
    commit({"a.py": sound, "b.py": bug})
    for name, expected in ("a.py", ["a.py:3"]), ("b.py", []):
        done = lint("--since", "HEAD", "--stdin-filename", name, stdin=bug.encode())
        assert done.places == expected


def test_since_sees_a_new_copy_of_an_accepted_line(project, lint, commit, bug):
    old = f"# one\n# two\n# three\n# four\n{bug}"
    commit({"a.py": old})
    lint("--write-baseline")
    project({"a.py": bug + old})
    assert lint("--since", "HEAD").places == ["a.py:3"]


@pytest.mark.parametrize("revision", ["gone", "--all", ""])
def test_since_refuses_what_is_no_revision(lint, commit, bug, revision):
    commit({"a.py": bug})
    done = lint(f"--since={revision}")
    assert (done.code, done.out) == (2, "")
    assert done.err.startswith(f"heapgnn: --since {revision}: ")


def test_the_ci_commands_in_the_manual_run(heapgnn, git, commit, bug):
    commit({"a.py": bug})
    git("branch", "origin/main")
    manual = (ROOT / "docs/lint.md").read_text().replace("$GITHUB_BASE_REF", "main")
    commands = re.findall(r"^[ -]*(?:run: )?heapgnn (lint .*)", manual, re.M)
    codes = [heapgnn(*shlex.split(command)).code for command in commands]
    assert codes == ["--exit-zero" not in command for command in commands]
    assert len(codes) == 5


def test_the_hook_under_pre_commit(project, git, commit, bug, sound, tmp_path_factory):
    """With the heapgnn that is installed here, since a new environment would need the network."""
    commit({".pre-commit-hooks.yaml": (ROOT / ".pre-commit-hooks.yaml").read_text()})
    hook = f"{{repo: '{Path.cwd()}', rev: '{git('rev-parse', 'HEAD')}', "
    hook += "hooks: [{id: heapgnn, language: system}]}"
    commit({".pre-commit-config.yaml": f"repos: [{hook}]", "old/b.py": bug, "a.py": bug})
    commit(settings('extend-exclude = ["old"]'))
    environment = os.environ | {
        "PRE_COMMIT_HOME": str(tmp_path_factory.mktemp("pre-commit")),
        "PATH": os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]]),
    }

    def run():
        command = [sys.executable, "-m", "pre_commit", "run", "--all-files"]
        return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")

    done = run()
    assert (done.returncode, re.findall(r"\S+ HG101", done.stdout)) == (1, ["a.py:3:28: HG101"])
    commit({"a.py": sound})
    assert run().returncode == 0
    assert ".heapgnn_cache" not in git("ls-files")
