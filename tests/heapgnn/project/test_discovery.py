import os
from pathlib import Path

import pytest

from heapgnn.errors import HeapgnnError
from heapgnn.project.discovery import discover
from heapgnn.report.paths import shown


def found(*paths):
    return [shown(file) for file in discover([Path(path) for path in paths]).files]


def test_folders_are_searched_in_order_less_environments(project):
    project(
        dict.fromkeys(
            ["b.py", "a.py", "notes.txt", "pkg/c.py", ".venv/d.py", "env/e.py", "env/pyvenv.cfg"],
            "",
        )
    )
    os.symlink(".", "pkg/loop")
    assert found(".", "a.py") == ["a.py", "b.py", "pkg/c.py"]


def test_what_the_user_names_is_taken_even_if_excluded(project):
    project(
        {".git/HEAD": "", ".gitignore": "lib/\n*.txt", "lib/site-packages/p/m.py": "", "s.txt": ""}
    )
    assert found(".") == []
    assert found("lib/site-packages/p", "s.txt") == ["lib/site-packages/p/m.py", "s.txt"]


def test_gitignore_applies_inside_a_repository_only(project):
    project({".gitignore": "\ufeffgen_*.py\r\n!\r\n", "src/.gitignore": "!gen_kept.py\n/top.py"})
    project(dict.fromkeys(["src/gen_a.py", "src/gen_kept.py", "src/top.py", "src/in/top.py"], ""))
    assert len(found("src")) == 4
    project({".git/info/exclude": ""})
    assert found("src") == ["src/gen_kept.py", "src/in/top.py"]


def test_the_nearest_settings_exclude_files(project):
    project({"pyproject.toml": '\ufeff[tool.heapgnn]\r\nextend-exclude = ["old/*.py"]'})
    project({"sub/pyproject.toml": '[tool.heapgnn]\nexclude = ["b.py"]'})
    project(dict.fromkeys(["old/a.py", "venv/a.py", "sub/b.py", "sub/venv/c.py"], ""))
    assert found(".") == ["sub/venv/c.py"]


def test_a_missing_path_is_named(project):
    with pytest.raises(HeapgnnError, match=r"gone\.py: no such file"):
        found("gone.py")
