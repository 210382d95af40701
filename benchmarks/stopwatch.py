"""Marks, from inside a measured process, the CPU time at which its real work starts and ends.

A pytest plugin, and for workloads `python -m benchmarks.stopwatch SCRIPT REPEATS`.
"""

import ast
import os
import sys
import time
from pathlib import Path


def mark() -> None:
    with open(os.environ["STOPWATCH"], "a", encoding="ascii") as marks:
        print(time.process_time(), file=marks)


def pytest_collection_finish() -> None:
    mark()


def pytest_sessionfinish() -> None:
    mark()


def main() -> None:
    script, repeats = sys.argv[1:]
    body = ast.parse(Path(script).read_bytes()).body
    imports = [i for i, node in enumerate(body) if isinstance(node, ast.Import | ast.ImportFrom)]
    start_up, work = (
        compile(ast.Module(part, []), script, "exec")
        for part in (body[: imports[-1] + 1], body[imports[-1] + 1 :])
    )
    names = {"__name__": "__main__"}
    exec(start_up, names)
    mark()
    for _ in range(int(repeats)):
        exec(work, dict(names))
    mark()


if __name__ == "__main__":
    main()
