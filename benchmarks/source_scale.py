"""Time and memory against the size of one file: `python -m benchmarks.source_scale`."""

import argparse
import os
import resource
import subprocess
import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

_NODE = """\
class Node:
    def __init__(self, value):
        self.value = value
        self.next = self.prev = None
"""
_STEPS = """\
new_# = Node(value)
if node is not None and node.value > #:
    new_#.next = node.next
    new_#.prev = node
    node.next.prev = new_#
    node.next = new_#
    node = new_#
total = max(total, new_#.value)
"""


def _steps(indent: int) -> str:
    return "".join(" " * indent + line for line in _STEPS.splitlines(keepends=True))


_METHOD = "    def add_#(self, node, value, total):\n" + _steps(8) + "        self.last_# = node\n"
# What comes first, and what is repeated with a new number for each #.
FORMS = {
    "classes": ("", (_NODE + _METHOD).replace("Node", "Node#")),
    "functions": (_NODE, "def add_#(node, value, total):\n" + _steps(4)),
    "one-class": (_NODE + "class Chain:\n", _METHOD),
    "one-function": (_NODE + "def build(node, value, total):\n", _steps(4)),
    "script": (_NODE + "node, value, total = None, 0, 0\n", _steps(0)),
    "subclasses": (_NODE, "class Node#(Node):\n" + _METHOD),
    "one-line": (_NODE + "node = Node(0)\nrows = ", "Node((node.value, 'row #', #)), "),
}


def source(form: str, size: int) -> str:
    first, repeated = FORMS[form]
    parts, room = [first], size - len(first)
    for number in count():
        part = repeated.replace("#", str(number))
        if (room := room - len(part)) < 0:
            break
        parts.append(part)
    return "".join(parts)


def cost(*arguments: str) -> str:
    """Of one whole process."""
    process = subprocess.Popen(
        [sys.executable, "-m", "heapgnn", *arguments], stdout=subprocess.DEVNULL
    )
    _, status, used = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    failure = "" if process.returncode in (0, 1) else f", exit {process.returncode}"
    return f"{used.ru_utime + used.ru_stime:.1f} s, {used.ru_maxrss // 1024:,} MB{failure}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--forms", nargs="+", choices=FORMS, default=list(FORMS))
    parser.add_argument("--kilobytes", nargs="+", type=int, default=[100, 400])
    parser.add_argument("--cap", type=int, default=8, help="On each process's memory, in GiB.")
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_AS, (options.cap << 30, options.cap << 30))
    print("| Form | kB | `analyze` | `lint` |")
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "large.py")
        for form in options.forms:
            for size in options.kilobytes:
                path.write_text(source(form, size * 1000), encoding="utf-8")
                costs = cost("analyze", str(path)), cost("lint", "--no-cache", str(path))
                print(f"| {form} | {size:,} | {' | '.join(costs)} |", flush=True)


if __name__ == "__main__":
    main()
