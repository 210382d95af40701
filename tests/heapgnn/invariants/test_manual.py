import re
import sys
from pathlib import Path

MANUAL = Path(__file__).parents[3] / "docs" / "invariants.md"


def test_the_example_prints_what_the_manual_shows(project, heapgnn):
    program, session, *_ = re.findall(r"```\w*\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    command, shown = session.split("\n", 1)
    project({"walk.py": program})
    result = heapgnn("run", "--python", sys.executable, *command.split()[3:])
    assert result.exit_code == 0
    assert shown in result.output
