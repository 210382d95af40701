"""Every command and Python entry point at three sizes: `python -m benchmarks.commands`.

Each figure is the CPU time of one whole process, children included. Indented rows are peers.
"""

import compileall
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.cost import cost_of
from benchmarks.lint_speed import copied

_ROOT = Path(__file__).parents[1]
_CHAIN = str(_ROOT / "benchmarks" / "heap_programs" / "chain.py")
_LINES = (200, 2_000, 20_000)
_NODES = (10, 20_000, 200_000)
_PYTHON = sys.executable
_HEAPGNN = [_PYTHON, "-m", "heapgnn"]
_RUN = [*_HEAPGNN, "run", "--python", _PYTHON, "--output", "report.txt"]

Commands = Iterator[tuple[str, list[str]]]


def on_source(folder: Path, lines: int) -> Commands:
    files = copied(folder, lines)
    yield "analyze", [*_HEAPGNN, "analyze", "."]
    yield "lint", [*_HEAPGNN, "lint", "--jobs", "1"]
    yield "  pylint", [_PYTHON, "-m", "pylint", "--exit-zero", "--persistent=n", *files]
    yield "lint, cached", [*_HEAPGNN, "lint", "--jobs", "1"]
    yield "  pyflakes", [_PYTHON, "-m", "pyflakes", "."]
    (folder / "one.py").write_bytes(Path(_CHAIN).read_bytes() * (lines // 28))
    yield "graph", [*_HEAPGNN, "graph", "one.py", "--format", "json"]


def on_heaps(_folder: Path, nodes: int) -> Commands:
    program = [_CHAIN, str(nodes)]

    def after(statement: str) -> list[str]:
        built = "import runpy; held = runpy.run_path(__import__('sys').argv.pop(1))['held']"
        return [_PYTHON, "-c", f"{built}; {statement}", *program]

    yield "  python", [_PYTHON, *program]
    yield "run", [*_RUN, *program]
    yield "  coverage run", [_PYTHON, "-m", "coverage", "run", *program]
    yield "run --at", [*_RUN, "--at", f"{_CHAIN}:23", *program]
    yield "run --save", [*_RUN, "--save", "old.heap", *program]
    yield "snapshot()", after("import heapgnn; heapgnn.snapshot('new.heap')")
    yield "  guppy3 census", after("import guppy; str(guppy.hpy().heap())")
    yield "analyze FILE.heap", [*_HEAPGNN, "analyze", "new.heap"]
    yield "diff", [*_HEAPGNN, "diff", "old.heap", "new.heap"]
    yield "describe()", after("import heapgnn; str(heapgnn.describe(held))")
    check = "import heapgnn; heapgnn.assert_shape(held, 'doubly-linked-list')"
    yield "assert_shape()", after(check)


def main() -> None:
    for package in "babi", "extractors", "ggsnn", "heapgnn":  # as pip has done for the peers
        compileall.compile_dir(_ROOT / package, quiet=1)
    for commands, sizes in (on_source, _LINES), (on_heaps, _NODES):
        rows: dict[str, list[str]] = {}
        for size in sizes:
            with TemporaryDirectory() as folder:
                for name, command in commands(Path(folder), size):
                    rows.setdefault(name, []).append(f"{cost_of(command, Path(folder)).cpu:.2f}")
        print(f"\n| | {' | '.join(f'{size:,}' for size in sizes)} |")
        for name, seconds in rows.items():
            print(f"| {name} | {' | '.join(seconds)} |", flush=True)
    for arguments in ["--help"], ["explain", "HG201"], ["babi"]:
        print(f"{' '.join(arguments)}: {cost_of([*_HEAPGNN, *arguments], _ROOT).cpu:.2f}")


if __name__ == "__main__":
    main()
