import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from extractors.heap.heap_file import ARRAYS

DOCS = Path(__file__).parents[3] / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manual")
    (folder / "shop.py").write_text(blocks("memory.md", "python")[0])
    subprocess.run([sys.executable, "shop.py"], cwd=folder, check=True)
    return folder


def test_the_manual_shows_what_the_commands_print(folder, heapgnn, monkeypatch):
    def outline(text):
        """Sizes differ between versions of Python."""
        text = re.sub(r"[+-]?[\d.]+ [kM]?B|\d+%|[+-]?[\d,]+ objects", "", text)
        return text.split()

    monkeypatch.chdir(folder)
    for block in blocks("memory.md", "console"):
        command, _, shown = block.partition("\n")
        assert outline(heapgnn(*command.split()[2:]).stdout) == outline(shown)


def test_the_format_page_is_enough_to_read_a_file(folder, monkeypatch, capsys):
    monkeypatch.chdir(folder)
    exec(blocks("heap-format.md", "python")[0], {})
    assert "('Link', 5000)" in capsys.readouterr().out
    with zipfile.ZipFile("after.heap") as archive:
        keys = [*json.loads(archive.read("header.json")), *ARRAYS]
    page = (DOCS / "heap-format.md").read_text("utf-8")
    assert [key for key in keys if f"`{key}`" not in page] == []
