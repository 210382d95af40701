import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"```console\n\$ heapgnn (.*?)\n(.*?)```", README, re.S))


def words(text):
    """A confidence changes with each training, and line breaks with the terminal."""
    return " ".join(re.sub(r"\b[01]\.\d\d\b", "P", text).split())


@pytest.mark.parametrize("command", ["analyze", "run", "lint"])
def test_the_readme_shows_real_output(command):
    (line,) = (each for each in EXAMPLES if each.startswith(command))
    done = subprocess.run(
        [sys.executable, "-m", "heapgnn", *line.split()],
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert words(EXAMPLES[line]) in words(done.stdout + done.stderr)
