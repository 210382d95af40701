"""The wheel, unpacked away from the checkout, in a project with packages named like ours."""

import os
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parent.parent
PACKAGES = ("babi", "extractors", "ggsnn", "heapgnn")
SCRIPT = "from heapgnn.__main__ import main; main()"
PROJECT = {
    "lru.py": (ROOT / "examples" / "lru.py").read_text(encoding="utf-8"),
    "bug.py": "def area(width, height):\n    scale = 2\n    return scale * width * heigth\n",
    "app.py": """\
import babi, extractors.probe, lru

assert babi.OWNER == extractors.probe.OWNER == "user"
cache = lru.LRUCache(9)
for key in range(20):
    cache.put(key, key)
""",
    **dict.fromkeys(
        ["babi/__init__.py", "extractors/__init__.py", "extractors/probe.py"], "OWNER = 'user'"
    ),
    **{
        f"{name}.py": "raise ImportError('only the extras install this')"
        for name in ("torch", "onnx", "safetensors", "matplotlib")
    },
}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site-packages")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    return folder


def files_in(folder):
    paths = (path for package in PACKAGES for path in (folder / package).rglob("*"))
    return {p.relative_to(folder) for p in paths if p.is_file() and "__pycache__" not in p.parts}


def test_it_holds_every_file_of_the_packages(installed):
    assert files_in(installed) == files_in(ROOT)


def test_its_models_take_at_most_15_mb(installed):
    assert 0 < sum(model.stat().st_size for model in installed.rglob("*.ggsnn")) <= 15_000_000


@pytest.mark.parametrize(
    ("arguments", "code", "expected"),
    [
        ("analyze lru.py --format html", 0, "doubly-linked-list"),
        ("lint --jobs 2", 1, "HG101"),
        ("run app.py", 0, "doubly-linked-list"),
        ("babi --tasks 4", 0, "1 of 1 reached"),
        ("babi --tasks 4 --train", 2, "only the extras"),
    ],
)
def test_commands_need_neither_the_checkout_nor_the_extras(
    installed, project, arguments, code, expected
):
    project(PROJECT)
    path = os.pathsep.join(map(str, (Path.cwd(), installed, sysconfig.get_path("purelib"))))
    done = subprocess.run(
        # -S leaves out the editable install.
        [sys.executable, "-S", "-P", "-c", SCRIPT, *arguments.split()],
        env=os.environ | {"PYTHONPATH": path},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    assert (done.returncode, expected in done.stdout) == (code, True), done.stdout
