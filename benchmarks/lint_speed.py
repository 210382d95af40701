"""`heapgnn lint` as a whole process, on packages that its models never saw.

python -m benchmarks.lint_speed {cold,cached,million}... [--rounds N]

cold: beside pylint, on 50,000 lines. cached: beside pyflakes, on the same. million: time and peak
memory from 125,000 lines up. All use one process and count CPU time, the contenders taking turns.
"""

import argparse
import compileall
import shutil
import statistics
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.cost import cost_of
from corpora.lint_corpus.packages import names, root
from corpora.lint_corpus.selection import is_borrowed, is_written

_TOOLS = Path(sys.executable).parent
_LINT = [str(_TOOLS / "heapgnn"), "lint", "--jobs", "1", "--format", "concise"]
_LINES = 50_000
_LARGEST_SHARE = 0.2  # of one package
_SIZES = (125_000, 250_000, 500_000, 1_000_000)


def cold(folder: Path, rounds: int) -> None:
    files = copied(folder, _LINES)
    pylint = [str(_TOOLS / "pylint"), "--exit-zero", "--persistent=n", "--jobs=1", *files]
    _compare([*_LINT, "--no-cache"], pylint, folder, rounds)


def cached(folder: Path, rounds: int) -> None:
    copied(folder, _LINES)
    print(f"filling the cache took {cost_of(_LINT, folder).cpu:.1f} s of CPU")
    _compare(_LINT, [str(_TOOLS / "pyflakes"), "."], folder, rounds)


def million(folder: Path, rounds: int) -> None:
    """Each size once. A smaller one is an even sample of the files, so the code is of one kind."""
    files = copied(folder, _SIZES[-1])
    for size in _SIZES:
        sample = files[:: _SIZES[-1] // size]
        lines = sum((folder / file).read_bytes().count(b"\n") for file in sample)
        cost = cost_of([*_LINT, "--no-cache", *sample], folder)
        print(
            f"{lines:>9,} lines  {cost.cpu:6.1f} s of CPU  {lines / cost.cpu:6,.0f} lines/s  "
            f"peak {cost.mebibytes:.0f} MB",
            flush=True,
        )


def copied(folder: Path, most: int) -> list[str]:
    """The first files of each package in turn, until there are `most` lines."""
    files, lines = [], Counter[str]()
    for package in names("test"):
        for path in _sources(package):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(root(package) / path, folder / path)
            lines[package] += (folder / path).read_bytes().count(b"\n")
            files.append(path)
            if lines.total() >= most:
                print(f"{lines.total():,} lines in {len(files):,} files of {', '.join(lines)}")
                return files
            if lines[package] >= most * _LARGEST_SHARE:
                break
    sys.exit("the corpus is too small; fetch it first: python -m corpora.lint_corpus")


def _sources(package: str) -> Iterator[str]:
    for path in sorted(root(package).rglob("*.py")):
        name = path.relative_to(root(package)).as_posix()
        if not is_borrowed(name) and (path.name == "__init__.py" or is_written(path.read_bytes())):
            yield name


def _compare(ours: Sequence[str], theirs: Sequence[str], folder: Path, rounds: int) -> None:
    turns = [[cost_of(command, folder) for command in (ours, theirs)] for _ in range(rounds)]
    for clock in "cpu", "wall":
        own, peer = (
            statistics.median(getattr(turn[side], clock) for turn in turns) for side in (0, 1)
        )
        print(
            f"{clock:4}  heapgnn {own:.2f} s, {Path(theirs[0]).name} {peer:.2f} s: "
            f"{peer / own:.1f} times as fast (median of {rounds})",
            flush=True,
        )


def main() -> None:
    measurements = {each.__name__: each for each in (cold, cached, million)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", choices=measurements)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    for package in "extractors", "ggsnn", "heapgnn":  # as pip has done for the peers
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    for name in options.names:
        print(f"{name}: ", end="")
        with TemporaryDirectory() as folder:
            measurements[name](Path(folder), options.rounds)


if __name__ == "__main__":
    main()
