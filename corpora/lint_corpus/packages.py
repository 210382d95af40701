"""The released code that the lint models learn from and are measured on."""

import json
import sysconfig
from pathlib import Path

from corpora.lint_corpus.manifest import BUILD, manifest
from corpora.lint_corpus.selection import select
from corpora.packages import SPLITS, Split

STANDARD_LIBRARY = "stdlib"
SELECTION = BUILD / "selection.json"
MOST_LINES: dict[Split, int] = {"train": 110_000, "validation": 45_000, "test": 45_000}


def root(name: str) -> Path:
    """The folder that the package is imported from."""
    if name == STANDARD_LIBRARY:
        return Path(sysconfig.get_path("stdlib"))
    return BUILD / "packages" / name


def names(split: Split) -> list[str]:
    pinned = [p.name for p in manifest().values() if p.split == split and p.use == "code"]
    return [STANDARD_LIBRARY, *pinned] if split == "train" else pinned


def store_selection() -> None:
    """Training code goes first, so that a held-out file which repeats it is the one dropped."""
    seen: set[bytes] = set()
    chosen = {
        name: select(root(name), MOST_LINES[split], seen)
        for split in SPLITS
        for name in names(split)
    }
    SELECTION.write_text(json.dumps(chosen), encoding="utf-8")


def selection(split: Split) -> dict[str, dict[str, int]]:
    """For each package, its chosen files and the number of lines in each."""
    if not SELECTION.exists():
        raise FileNotFoundError("fetch the corpus first: python -m corpora.lint_corpus")
    chosen = json.loads(SELECTION.read_text(encoding="utf-8"))
    return {name: chosen[name] for name in names(split)}


def source_files(split: Split) -> list[tuple[str, Path]]:
    return [(name, root(name) / path) for name, paths in selection(split).items() for path in paths]
